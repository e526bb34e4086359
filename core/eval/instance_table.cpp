#include "eval/instance_table.h"

#include <algorithm>
#include <array>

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

namespace {

std::vector<Column> instanceColumns(std::span<const Judgement* const> systems) {
    std::vector<Column> columns = {{"Gold"}};
    std::vector<Column> details;
    for (std::size_t index = 0; index < systems.size(); ++index) {
        const std::string which = systems.size() == 1 ? "" : std::array{" A", " B"}.at(index);
        const std::string answer = "Answer" + which;
        columns.push_back({systems[index]->isOracle() ? answer + " (oracle)" : answer, 0,
                           replaced(asciiLower(answer), " ", "_")});
        details.push_back({"Result" + which});
        if (systems[index]->has(Facet::Confidence)) details.push_back({"Confidence" + which, 2});
    }
    columns.push_back({"Context"});
    columns.insert(columns.end(), details.begin(), details.end());
    columns.push_back({"Instance"});
    return columns;
}

std::vector<Cell> instanceRow(std::span<const Judgement* const> systems, std::uint32_t index) {
    const Judgement& first = *systems.front();
    const Instance& shared = first.instances()[index];
    const Term& term = first.termOf(shared);
    std::vector<Cell> row;
    row.reserve(3 + 3 * systems.size());
    row.emplace_back(first.wordNet().name(shared.gold));
    for (const Judgement* system : systems) {
        const auto answer = system->instances()[index].answer;
        row.push_back(answer ? Cell(first.wordNet().name(*answer)) : Cell());
    }
    const auto [before, word, after] = contextOf(first.documentOf(shared), term, 4);
    row.emplace_back(before + "[" + word + "]" + after);
    for (const Judgement* system : systems) {
        row.emplace_back(system->values(Facet::Result)[system->codes(Facet::Result)[index]]);
        if (system->has(Facet::Confidence)) row.push_back(numberCell(system->instances()[index].probability));
    }
    row.emplace_back(term.id);
    return row;
}

}  // namespace

Table instanceTable(std::span<const Judgement* const> systems, const Subset& subset) {
    Table table{instanceColumns(systems)};
    for (const std::uint32_t index : subset) table.rows.push_back(instanceRow(systems, index));
    return table;
}

}  // namespace wsdg
