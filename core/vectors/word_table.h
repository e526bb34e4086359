#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "embed/word_vectors.h"
#include "lexicon/wordnet.h"
#include "vectors/vector_table.h"

namespace wsdg {

/// One vector for each word, whatever its context. Keys may carry a part of speech: bank_NOUN or bank-n.
class WordTable final : public WordVectors {
public:
    explicit WordTable(VectorTable table) : table_(std::move(table)) {}

    const VectorTable& table() const { return table_; }
    /// The row of a lemma as WordNet spells it, or noRow. Without `pos`, any part of speech will do.
    std::uint32_t rowOf(std::string_view lemma, std::optional<Pos> pos = std::nullopt) const;
    /// By EntryId.
    std::vector<std::uint32_t> rowsOfEntries(const WordNet& wordNet) const;
    /// target += factor × the row at length 1. Adds nothing for noRow.
    void addUnit(std::span<float> target, float factor, std::uint32_t row) const;

    /// A term's lemma, or else its spelling in the text, or else the sum of its words.
    Matrix rows(const Document& document, std::span<const std::uint32_t> terms,
                const Job& job) const override;

private:
    std::uint32_t rowOfSpelling(std::string_view spelling, std::optional<Pos> pos) const;

    VectorTable table_;
};

/// Names a token by its document's text and its place there, so it can't be taken for another.
class TokenKeys {
public:
    explicit TokenKeys(const Document& document);

    std::string of(const Token& token) const { return prefix_ + std::to_string(token.begin); }

private:
    std::string prefix_;
};

bool isTokenKey(std::string_view key);

/// One vector for each token of certain texts, under their TokenKeys.
class TokenTable final : public WordVectors {
public:
    /// `name` is for messages.
    TokenTable(VectorTable table, std::string name) : table_(std::move(table)), name_(std::move(name)) {}

    /// Throws for a document of which the table has nothing.
    Matrix rows(const Document& document, std::span<const std::uint32_t> terms,
                const Job& job) const override;

private:
    VectorTable table_;
    std::string name_;
};

}  // namespace wsdg
