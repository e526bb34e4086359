#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lexicon/wordnet.h"

namespace wsdg {

/// The most bytes in one side of a pair. Every word of one is compared with every word of the other.
inline constexpr std::size_t pairSideLimit = 20'000;

struct PairSide {
    std::string text;
    std::optional<std::uint32_t> target;  ///< A byte of the target word, if the pair has one.
};

/// Two sentences to compare: as wholes, or by what one word means in each.
struct SentencePair {
    std::array<PairSide, 2> sides;
    std::string word;        ///< The target's lemma or one of its forms; may be empty.
    std::optional<Pos> pos;  ///< The target's, if it is given.
    std::optional<float> gold;
    std::size_t line = 0;  ///< In its file.

    bool hasTarget() const { return sides[0].target.has_value(); }
};

/// The first byte of the word at `index`, counted from 0 between spaces. Throws if there is none.
std::uint32_t locateIndex(std::string_view text, std::string_view index);

/// A pair as a person types it. `word` may be empty. Throws if a sentence lacks it, or is too long.
SentencePair typedPair(const WordNet& wordNet, const std::string& first, const std::string& second,
                       std::string_view word = {});

}  // namespace wsdg
