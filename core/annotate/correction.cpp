#include "annotate/correction.h"

#include <algorithm>

#include "annotate/vocabulary.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

std::string plainLemma(std::string_view text) {
    return replaced(lowerCase(plainSpelling(onOneLine(text))), " ", "_");
}

}  // namespace

std::vector<EntryId> readingsOf(const WordNet& wordNet, const Document& document, const Term& term) {
    std::vector<EntryId> entries;
    const auto addReadingsOf = [&](std::string_view words) {
        auto readings = readingsOfWord(wordNet, plainLemma(words));
        std::ranges::stable_sort(readings, std::greater(), &Reading::count);
        for (const Reading& reading : readings) {
            if (std::ranges::find(entries, reading.entry) == entries.end()) entries.push_back(reading.entry);
        }
    };
    addReadingsOf(document.textOf(term));
    if (term.firstToken == term.lastToken && !entries.empty()) return entries;
    addReadingsOf(term.lemma);
    addReadingsOf(document.textOf(document.tokens[term.firstToken]));
    return entries;
}

std::uint32_t correctTerm(const WordNet& wordNet, Document& document, std::uint32_t token, Pos pos,
                          std::string_view lemma) {
    auto term = std::ranges::lower_bound(document.terms, token, {}, &Term::firstToken);
    if (term == document.terms.end() || term->firstToken != token) {
        const std::string_view word = document.textOf(document.tokens.at(token));
        term =
            document.terms.insert(term, {.firstToken = token, .lastToken = token, .lemma = plainLemma(word)});
    }
    if (!trimmed(lemma).empty()) {
        term->lemma = plainLemma(lemma);
    } else {
        const auto entries = readingsOf(wordNet, document, *term);
        const auto entry =
            std::ranges::find(entries, pos, [&](EntryId other) { return wordNet.entryPos(other); });
        if (entry != entries.end()) term->lemma = wordNet.lemma(*entry);
    }
    term->pos = pos;
    term->entry = wordNet.findEntry(term->lemma, pos);
    if (term->lemma.find_first_of("_-") == std::string::npos) {
        // A phrase that was corrected to its first word lets the others go.
        const auto readings = readingsOfWord(wordNet, plainLemma(document.textOf(document.tokens[token])));
        if (term->entry && std::ranges::find(readings, *term->entry, &Reading::entry) != readings.end()) {
            term->lastToken = token;
            term->isSplit = false;
        }
    }
    if (term->lastToken == token) {
        document.tokens[token].lemma = term->lemma;
        document.tokens[token].tag = posTag(pos);
    }
    return static_cast<std::uint32_t>(term - document.terms.begin());
}

std::string whyNoSense(const Document& document, const Term& term) {
    if (document.tokens[term.firstToken].tag == "PROPN") return "a name that WordNet lacks";
    return "WordNet has no such " + std::string(posName(term.pos));
}

}  // namespace wsdg
