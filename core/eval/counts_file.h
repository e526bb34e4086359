#pragma once

#include <cstddef>
#include <filesystem>
#include <utility>
#include <vector>

#include "lexicon/wordnet.h"
#include "wsd/prior.h"

namespace wsdg {

struct CountsFile {
    std::vector<std::pair<SenseId, float>> counts;  ///< A repeated sense adds up.
    std::size_t unknownKeys = 0;                    ///< Passed over, since WordNet 3.0 lacks them.

    /// These counts for the lemmas that the file speaks of, and `others` for the rest.
    SenseCounts over(SenseCounts others, const WordNet& wordNet) const;
};

/// Lines of a sense key and its count, separated by a tab, spaces, a comma or a semicolon. Titles above
/// them and lines that start with # are passed over. Throws if over a tenth of the keys are unknown.
CountsFile readCountsFile(const std::filesystem::path& path, const WordNet& wordNet);

}  // namespace wsdg
