#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/records.h"

namespace wsdg {

/// A word or punctuation mark.
struct Token {
    std::uint32_t begin = 0;  ///< Bytes into Document::text.
    std::uint32_t end = 0;
    std::string lemma;     ///< As the source or the annotator gives it; may be empty.
    std::string tag;       ///< A universal part-of-speech tag; may be empty.
    int head = -1;         ///< Its head in Document::tokens; -1 for a root, or where there is no tree.
    std::string relation;  ///< To its head, as Universal Dependencies name it; empty where there is no tree.
};

/// A content word or multiword expression: something that should get a sense.
struct Term {
    std::uint32_t firstToken = 0;
    std::uint32_t lastToken = 0;  ///< Inclusive. Other terms may lie between the two: "gave the game up".
    std::string lemma;            ///< Lower case, with underscores.
    Pos pos = Pos::Noun;
    std::optional<EntryId> entry;  ///< The term plays if WordNet knows it.
    std::string id;                ///< Set for an instance, a term that a benchmark scores.
    std::vector<SenseId> gold;     ///< The right answers, if they are known.
    bool isSplit = false;          ///< Only its first and last tokens are its own: "gave the game up".
};

/// The tokens that are the term's own.
std::vector<std::uint32_t> tokensOfTerm(const Term& term);

struct Document {
    std::string id;
    std::string text;  ///< UTF-8: the user's own text, or a corpus's tokens set out as prose.
    std::vector<Token> tokens;
    std::vector<std::uint32_t> sentenceStarts;  ///< The first token of each sentence.
    std::vector<Term> terms;                    ///< In the order of their first tokens.
    bool isInTagCounts = false;                 ///< Part of SemCor, from which WordNet counts its senses.

    std::string_view textOf(const Token& token) const;
    std::string_view textOf(const Term& term) const;
    std::string_view textOfSentence(std::size_t index) const;
    std::size_t sentenceOf(std::uint32_t token) const;
    std::span<const Token> sentence(std::size_t index) const;
    std::span<const Term> termsOfSentence(std::size_t index) const;
    /// The places in `terms` of those that WordNet knows.
    std::vector<std::uint32_t> playingTerms() const;
};

struct Corpus {
    std::string name;
    std::vector<Document> documents;
};

}  // namespace wsdg
