#include "eval/instance_table.h"

#include <algorithm>

#include <fmt/format.h>

namespace wsdg {

Context contextOf(const Document& document, const Term& term, std::uint32_t reach) {
    const std::size_t sentence = document.sentenceOf(term.firstToken);
    const std::uint32_t start = document.sentenceStarts[sentence];
    const auto size = static_cast<std::uint32_t>(document.sentence(sentence).size());
    const std::uint32_t end = std::max(start + size - 1, term.lastToken);
    const std::uint32_t first = term.firstToken - std::min(reach, term.firstToken - start);
    const std::uint32_t last = term.lastToken + std::min(reach, end - term.lastToken);
    const auto between = [&](std::uint32_t from, std::uint32_t to) {
        return document.text.substr(from, to - from);
    };
    const auto& tokens = document.tokens;
    return {(first > start ? "… " : "") + between(tokens[first].begin, tokens[term.firstToken].begin),
            std::string(document.textOf(term)),
            between(tokens[term.lastToken].end, tokens[last].end) + (last < end ? " …" : "")};
}

std::vector<Column> instanceColumns(std::span<const Judgement* const> systems) {
    std::vector<Column> columns = {{"Before"}, {"Word"}, {"After"}, {"Gold"}};
    for (const Judgement* const& system : systems) {
        const std::string letter(1, static_cast<char>('A' + (&system - systems.data())));
        const std::string prefix = systems.size() == 1 ? "" : letter + " ";
        const std::string mark = system->isOracle() ? " (oracle)" : "";
        const std::string key = systems.size() == 1 ? "" : asciiLower(letter) + "_";
        columns.push_back({prefix + "Answer" + mark, 0, key + "answer"});
        columns.push_back({prefix + "Result"});
        if (system->has(Facet::Confidence)) columns.push_back({prefix + "Confidence", 2});
    }
    columns.push_back({"Instance"});
    return columns;
}

std::vector<Cell> instanceRow(std::span<const Judgement* const> systems, std::uint32_t index) {
    const Judgement& first = *systems.front();
    const Instance& shared = first.instances()[index];
    const Term& term = first.termOf(shared);
    const auto [before, word, after] = contextOf(first.documentOf(shared), term, 6);
    std::vector<Cell> row = {std::string(trimmed(before)), word, std::string(trimmed(after)),
                             first.wordNet().name(shared.gold)};
    for (const Judgement* system : systems) {
        const Instance& instance = system->instances()[index];
        row.push_back(instance.answer ? Cell(first.wordNet().name(*instance.answer)) : Cell());
        row.emplace_back(system->values(Facet::Result)[system->codes(Facet::Result)[index]]);
        if (system->has(Facet::Confidence)) row.push_back(numberCell(instance.probability));
    }
    row.emplace_back(term.id);
    return row;
}

Table instanceTable(std::span<const Judgement* const> systems, const Subset& subset) {
    Table table{instanceColumns(systems)};
    for (const std::uint32_t index : subset) table.rows.push_back(instanceRow(systems, index));
    return table;
}

}  // namespace wsdg
