#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/wordnet.h"

namespace wsdg {

/// Sentences that no vector, evidence, prior or training may learn from. They always include the
/// built-in benchmark's. Sentences match by their letters and digits alone, in any case.
class HeldOut {
public:
    /// The fixed tenth of all sentences from which the built-in benchmark takes its examples.
    static bool isInBenchmark(std::string_view sentence);

    HeldOut() = default;
    explicit HeldOut(std::span<const std::string> moreSentences);

    bool contains(std::string_view sentence) const;
    /// Among `moreSentences`. The fixed tenth is meant for WordNet's examples, so other text asks this.
    bool isListed(std::string_view sentence) const;
    /// The examples of a synset that may be learnt from.
    std::vector<std::string_view> usableExamples(const WordNet& wordNet, SynsetId synset) const;
    /// Belongs in the cache key of whatever is built from usableExamples().
    std::string fingerprint() const;

private:
    std::vector<std::uint64_t> hashes_;  // Sorted.
};

}  // namespace wsdg
