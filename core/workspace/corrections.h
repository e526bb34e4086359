#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "corpus/document.h"
#include "lexicon/wordnet.h"
#include "wsd/outcome.h"

namespace wsdg {

/// Where a word stands, in a way that survives edits to the other sentences of its text.
struct WordPlace {
    std::string sentence;
    std::uint32_t repetition = 0;  ///< How many sentences before this one have the same text.
    std::uint32_t begin = 0;       ///< Bytes into the sentence.

    auto operator<=>(const WordPlace&) const = default;
};

/// The senses that the user has given to, or confirmed for, the words of one text.
using Corrections = std::map<WordPlace, SenseId>;

/// The place of each of a document's terms.
std::vector<WordPlace> placesOfTerms(const Document& document);

/// The terms that played, the one whose answer is least probable first.
std::vector<std::uint32_t> leastCertainFirst(const Document& document, const Outcome& outcome);

/// Makes each correction its term's gold sense, with that sense's lemma and part of speech.
void applyCorrections(const Corrections& corrections, const WordNet& wordNet, Document& document);

}  // namespace wsdg
