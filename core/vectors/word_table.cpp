#include "vectors/word_table.h"

#include <cmath>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/fingerprint.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

// As word2vec spells names: New_York.
std::string capitalised(std::string lemma) {
    for (std::size_t at = 0; at < lemma.size(); ++at) {
        if ((at == 0 || lemma[at - 1] == '_') && lemma[at] >= 'a' && lemma[at] <= 'z') lemma[at] -= 'a' - 'A';
    }
    return lemma;
}

}  // namespace

std::uint32_t WordTable::rowOfSpelling(std::string_view spelling, std::optional<Pos> pos) const {
    if (const auto row = table_.keys().find(spelling)) return *row;
    std::string key(spelling);
    for (const Pos tried : allPos) {
        if (pos && pos != tried) continue;
        // Distributional Memory writes j for an adjective.
        const char letter = posLetter(tried);
        for (const std::string& ending : {'_' + std::string(posTag(tried)), std::string{'_', letter},
                                          std::string{'-', letter == 'a' ? 'j' : letter}}) {
            if (const auto row = table_.keys().find(key.replace(spelling.size(), key.npos, ending)))
                return *row;
        }
    }
    return noRow;
}

std::uint32_t WordTable::rowOf(std::string_view lemma, std::optional<Pos> pos) const {
    std::uint32_t row = rowOfSpelling(lemma, pos);
    if (row == noRow) row = table_.keys().find(capitalised(std::string(lemma))).value_or(noRow);
    for (const std::string_view joint : {"-", " "}) {
        if (row == noRow && lemma.find('_') != lemma.npos)
            row = table_.keys().find(replaced(lemma, "_", joint)).value_or(noRow);
    }
    return row;
}

std::vector<std::uint32_t> WordTable::rowsOfEntries(const WordNet& wordNet) const {
    std::vector<std::uint32_t> rows(wordNet.entryCount());
    for (EntryId entry = 0; entry < rows.size(); ++entry)
        rows[entry] = rowOf(wordNet.lemma(entry), wordNet.entryPos(entry));
    return rows;
}

void WordTable::addUnit(std::span<float> target, float factor, std::uint32_t row) const {
    if (row == noRow) return;
    const auto vector = table_.vectors()[row];
    const float length = std::sqrt(dot(vector, vector));
    if (length > 0) addScaled(target, factor / length, vector);
}

Matrix WordTable::rows(const Document& document, std::span<const std::uint32_t> terms,
                       const Job& /*job*/) const {
    Matrix vectors(terms.size(), table_.vectors().columns);
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const Term& term = document.terms[terms[index]];
        const std::string spelling = replaced(document.textOf(term), " ", "_");
        std::uint32_t row = rowOf(term.lemma, term.pos);
        if (row == noRow) row = rowOfSpelling(spelling, term.pos);
        if (row == noRow) row = rowOfSpelling(asciiLower(spelling), term.pos);
        addUnit(vectors[index], 1, row);
        if (row != noRow) continue;
        for (const std::string_view word : fields(term.lemma, "_-")) addUnit(vectors[index], 1, rowOf(word));
    }
    return vectors;
}

TokenKeys::TokenKeys(const Document& document) : prefix_(fingerprint(document.text) + '@') {}

bool isTokenKey(std::string_view key) {
    const auto parts = split(key, '@');
    return parts.size() == 2 && parts[0].size() == 16 && parseNumber<std::uint64_t>(parts[0], 16) &&
           parseNumber<std::uint32_t>(parts[1]);
}

Matrix TokenTable::rows(const Document& document, std::span<const std::uint32_t> terms,
                        const Job& /*job*/) const {
    const TokenKeys keys(document);
    Matrix vectors(terms.size(), table_.vectors().columns);
    bool hasAny = terms.empty();
    for (std::size_t index = 0; index < terms.size(); ++index) {
        for (const std::uint32_t token : tokensOfTerm(document.terms[terms[index]])) {
            const auto row = table_.keys().find(keys.of(document.tokens[token]));
            if (row) addScaled(vectors[index], 1, table_.vectors()[*row]);
            hasAny |= row.has_value();
        }
    }
    if (hasAny) return vectors;
    throw Error(name_,
                fmt::format("has no vectors for the text {}; `wsdg vectors export --corpus` lists its tokens",
                            inQuotes(document.id)));
}

}  // namespace wsdg
