#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "corpus/document.h"
#include "lexicon/wordnet.h"
#include "wsd/outcome.h"

namespace wsdg {

/// Where a word stands, in a way that survives edits to the other sentences of its text.
class WordPlace {
public:
    WordPlace(std::string sentence, std::uint32_t repetition, std::uint32_t byte)
        : sentence_(std::make_shared<std::string>(std::move(sentence))),
          repetition_(repetition),
          byte_(byte) {}
    /// Of another word in the same sentence, whose text the two then share.
    WordPlace movedTo(std::uint32_t byte) const {
        WordPlace place = *this;
        place.byte_ = byte;
        return place;
    }

    const std::string& sentence() const { return *sentence_; }
    /// How many sentences before this one have the same text.
    std::uint32_t repetition() const { return repetition_; }
    /// Bytes into the sentence.
    std::uint32_t byte() const { return byte_; }

    std::strong_ordering operator<=>(const WordPlace& other) const {
        return std::tie(byte_, repetition_, *sentence_) <=>
               std::tie(other.byte_, other.repetition_, *other.sentence_);
    }
    bool operator==(const WordPlace& other) const { return std::is_eq(*this <=> other); }

private:
    std::shared_ptr<const std::string> sentence_;
    std::uint32_t repetition_;
    std::uint32_t byte_;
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
