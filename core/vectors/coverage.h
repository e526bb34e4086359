#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lexicon/wordnet.h"

namespace wsdg {

/// How many of WordNet's words, or of its senses, have a vector.
struct Coverage {
    std::uint32_t covered = 0;
    std::uint32_t total = 0;
    float percentOfUses = 0;  ///< Of the words that SemCor tags.

    /// "1200 of WordNet's 206941 senses (0.6 %), which make 12.0 % of SemCor's words"
    std::string describe(std::string_view things) const;
};

Coverage senseCoverage(const WordNet& wordNet, const std::function<bool(SenseId)>& hasVector);
Coverage wordCoverage(const WordNet& wordNet, const std::function<bool(EntryId)>& hasVector);

}  // namespace wsdg
