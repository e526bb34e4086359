#include "teach/scene_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/read_file.h"
#include "teach/toml_fields.h"

namespace wsdg {
namespace {

constexpr int sceneFormat = 1;
constexpr std::size_t sceneLimit = 32 * megabyte;

std::string tokenRows(const Document& document) {
    std::string rows;
    for (const Token& token : document.tokens) {
        rows +=
            fmt::format("    [{}, {}, {}, {}, {}, {}],\n", token.begin, token.end, tomlString(token.lemma),
                        tomlString(token.tag), token.head, tomlString(token.relation));
    }
    return rows;
}

std::string termRows(const Document& document, const WordNet& wordNet) {
    std::string rows;
    for (const Term& term : document.terms) {
        std::vector<std::string> gold;
        for (const SenseId sense : term.gold) gold.push_back(tomlString(wordNet.key(sense)));
        rows += fmt::format("    [{}, {}, {:d}, {}, \"{}\", {:d}, {}, [{}]],\n", term.firstToken,
                            term.lastToken, term.isSplit, tomlString(term.lemma), posName(term.pos),
                            term.entry.has_value(), tomlString(term.id), fmt::join(gold, ", "));
    }
    return rows;
}

std::string whatIfRows(const WhatIf& whatIf, const WordNet& wordNet) {
    std::string text = fmt::format("removed = [{}]\npins = [", fmt::join(whatIf.removed, ", "));
    for (const auto& [term, sense] : whatIf.pins)
        text += fmt::format("[{}, {}], ", term, tomlString(wordNet.key(sense)));
    text += "]\nedges = [";
    for (const auto& [pair, factor] : whatIf.edges)
        text += fmt::format("[{}, {}, {}], ", pair.first, pair.second, factor);
    text += "]\npriors = [";
    for (const auto& [term, shares] : whatIf.priors)
        text += fmt::format("[{}, [{}]], ", term, fmt::join(shares, ", "));
    return text + "]\n";
}

std::uint32_t indexIn(const Field& field, std::size_t least, std::size_t end) {
    return field.whole(static_cast<std::int64_t>(least), static_cast<std::int64_t>(end) - 1);
}

std::uint32_t byteIn(const Field& field, std::size_t least, const std::string& text) {
    const std::uint32_t byte = indexIn(field, least, text.size() + 1);
    if ((text[byte] & 0xC0) == 0x80) field.fail("a token is cut inside a character; was the text edited?");
    return byte;
}

SenseId senseIn(const Field& field, const WordNet& wordNet) {
    const auto sense = wordNet.findSense(field.text());
    if (!sense) field.fail("WordNet has no sense " + inQuotes(field.text()));
    return *sense;
}

void readTokens(const Field& source, Document& document) {
    const std::vector<Field> rows = source["tokens"].list();
    for (const Field& start : source["sentences"].list()) {
        const auto& starts = document.sentenceStarts;
        document.sentenceStarts.push_back(starts.empty()
                                              ? indexIn(start, 0, std::min<std::size_t>(rows.size(), 1))
                                              : indexIn(start, starts.back() + 1, rows.size()));
    }
    if (!rows.empty() && document.sentenceStarts.empty())
        source["sentences"].fail("the text has no sentence");
    for (const Field& row : rows) {
        const std::vector<Field> cells = row.list(6);
        Token token{
            byteIn(cells[0], document.tokens.empty() ? 0 : document.tokens.back().begin, document.text)};
        token.end = byteIn(cells[1], token.begin, document.text);
        token.lemma = cells[2].text();
        token.tag = cells[3].text();
        token.head = static_cast<int>(cells[4].whole(-1, std::ssize(rows) - 1));
        if (token.head >= 0 && document.sentenceOf(token.head) != document.sentenceOf(document.tokens.size()))
            cells[4].fail("a token's head lies in another sentence");
        token.relation = cells[5].text();
        document.tokens.push_back(std::move(token));
    }
}

void readTerms(const Field& source, const WordNet& wordNet, Document& document) {
    for (const Field& row : source["terms"].list()) {
        const std::vector<Field> cells = row.list(8);
        const std::size_t tokens = document.tokens.size();
        Term term{indexIn(cells[0], document.terms.empty() ? 0 : document.terms.back().firstToken, tokens)};
        term.lastToken = indexIn(cells[1], term.firstToken, tokens);
        term.isSplit = cells[2].whole(0, 1) == 1;
        term.lemma = cells[3].text();
        const auto pos = parsePos(cells[4].text());
        if (!pos) cells[4].fail(inQuotes(cells[4].text()) + " isn't a part of speech");
        term.pos = *pos;
        if (cells[5].whole(0, 1) == 1) term.entry = wordNet.findEntry(term.lemma, term.pos);
        term.id = cells[6].text();
        for (const Field& key : cells[7].list()) term.gold.push_back(senseIn(key, wordNet));
        document.terms.push_back(std::move(term));
    }
}

WhatIf readWhatIf(const Field& source, const WordNet& wordNet, const Document& document) {
    source.allowOnly({"removed", "pins", "edges", "priors"});
    const auto playerIn = [&](const Field& field) {
        const std::uint32_t term = indexIn(field, 0, document.terms.size());
        if (!document.terms[term].entry)
            field.fail("the word " + inQuotes(document.terms[term].lemma) + " doesn't play");
        return term;
    };
    WhatIf whatIf;
    for (const Field& term : source.listAt("removed")) whatIf.removed.insert(playerIn(term));
    for (const Field& row : source.listAt("pins")) {
        const std::uint32_t term = playerIn(row.list(2)[0]);
        whatIf.pins[term] = senseIn(row.list()[1], wordNet);
        if (wordNet.entryOf(whatIf.pins[term]) != document.terms[term].entry)
            row.fail("this isn't a sense of that word");
    }
    for (const Field& row : source.listAt("edges")) {
        const std::vector<Field> cells = row.list(3);
        if (cells[2].number() < 0 || cells[2].number() > 100)
            row.fail("an edge's factor is between 0 and 100");
        whatIf.setEdge(playerIn(cells[0]), playerIn(cells[1]), static_cast<float>(cells[2].number()));
    }
    for (const Field& row : source.listAt("priors")) {
        const std::uint32_t term = playerIn(row.list(2)[0]);
        whatIf.priors[term] = row.list()[1].numbers(wordNet.senses(*document.terms[term].entry).size());
        const auto [least, most] = std::ranges::minmax(whatIf.priors[term]);
        if (least < 0 || most > 1 || most == 0) row.fail("shares are between 0 and 1, and not all 0");
    }
    return whatIf;
}

}  // namespace

std::string toToml(const SavedScene& scene, const WordNet& wordNet) {
    const Document& document = scene.document;
    std::string text = fmt::format(
        R"(format = {}
{}
# Words are places in document.terms, from 0.
[what-if]
{}
[settings]
{}
[document]
id = {}
text = {}
in-semcor = {:d}
sentences = [{}]
# First byte, end, lemma, tag, head, relation.
tokens = [
{}]
# First token, last token, is split, lemma, part of speech, plays, id, right senses.
terms = [
{}]
)",
        sceneFormat, scene.term ? fmt::format("selected = {}\n", *scene.term) : "",
        whatIfRows(scene.whatIf, wordNet), scene.configuration.toToml(), tomlString(document.id),
        tomlString(document.text), document.isInTagCounts, fmt::join(document.sentenceStarts, ", "),
        tokenRows(document), termRows(document, wordNet));
    if (text.size() > sceneLimit) throwTooLarge("this scene", sceneLimit);
    return text;
}

SavedScene readScene(const std::filesystem::path& path, const WordNet& wordNet) {
    const toml::table table = parseToml(readText(path, sceneLimit), path.string());
    const Field file = Field::root(table, "scene", sceneFormat);
    file.allowOnly({"format", "selected", "what-if", "settings", "document"});
    const Field source = file["document"];
    SavedScene scene{.document = Document{.id = source["id"].text(), .text = source["text"].text()},
                     .configuration = readConfiguration(file["settings"])};
    scene.document.isInTagCounts = source["in-semcor"].whole(0, 1) == 1;
    readTokens(source, scene.document);
    readTerms(source, wordNet, scene.document);
    scene.whatIf = readWhatIf(file["what-if"], wordNet, scene.document);
    if (file.has("selected")) scene.term = indexIn(file["selected"], 0, scene.document.terms.size());
    return scene;
}

}  // namespace wsdg
