#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "align/spelling.h"
#include "base/job.h"

namespace wsdg {
class WordNet;
}

namespace wsdg::align {

/// The ways in which a definition is cut into terms.
enum class TermKind : std::uint8_t {
    Word,
    Stem,     ///< A word's first letters.
    Gram,     ///< A few letters anywhere in a word.
    Phrase,   ///< Two stems in a row.
    Concept,  ///< A synset that an English word may mean, or one related to that.
};

/// A hash of the term and its kind.
using TermId = std::uint32_t;
inline constexpr TermId termIdCount = 1 << 20;

struct TermUse {
    TermId term;
    std::uint8_t word;    ///< Its place in the definition.
    std::uint8_t weight;  ///< In hundredths.
};

/// What comes later in a definition is mostly quotations.
inline constexpr std::size_t wordsRead = 64;

/// Each definition's first words, after its number.
std::vector<Words> wordsOfAll(std::span<const std::string> definitions, const Job& job);

/// `wordNet` is needed only for concepts.
void appendTerms(const Words& words, TermKind kind, const WordNet* wordNet, std::vector<TermUse>& terms);

/// In how many definitions each term stands.
class TermCounts {
public:
    TermCounts() = default;
    /// From stored().
    explicit TermCounts(std::span<const std::uint32_t> stored);

    /// Call it before any rarity is asked for.
    void add(std::span<const Words> definitions, const WordNet* wordNet, const Job& job);
    /// Inverse document frequency, scaled to 1 for a term that stands nowhere.
    float rarity(TermId term) const;
    float rarityOfWord(const std::string& word) const;

    /// The number of definitions, then a term and its count for each that stands in several.
    std::vector<std::uint32_t> stored() const;

private:
    std::uint32_t definitions_ = 0;
    std::vector<std::uint32_t> counts_;
    std::vector<float> rarities_;  // By count.
};

}  // namespace wsdg::align
