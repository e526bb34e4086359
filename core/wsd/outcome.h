#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "corpus/document.h"
#include "game/layout.h"
#include "lexicon/wordnet.h"

namespace wsdg {

struct Answer {
    SenseId sense;
    float probability;
    SenseId senseBeforeGame;  ///< From the prior and the word's own evidence.
};

/// How a document's game ended, by term.
class Outcome {
public:
    Outcome() = default;
    /// With room for every term; record() fills it.
    Outcome(const WordNet& wordNet, const Document& document);

    void record(std::uint32_t term, std::span<const float> start, std::span<const float> shares);

    /// The term's final distribution over its senses, in WordNet's order; empty if it didn't play.
    std::span<const float> shares(std::uint32_t term) const { return layout_.of(term, shares_); }
    /// Nothing for a term that didn't play. A tie goes to the earlier sense.
    std::optional<Answer> answer(std::uint32_t term) const;

private:
    Layout layout_;
    Profile shares_;
    std::vector<SenseId> firstSense_;
    std::vector<SenseId> senseBeforeGame_;
};

}  // namespace wsdg
