#include "vectors/coverage.h"

#include <fmt/format.h>

namespace wsdg {

std::string Coverage::describe(std::string_view things) const {
    return fmt::format("{} of WordNet's {} {} ({:.1f} %), which make {:.1f} % of SemCor's tagged words",
                       covered, total, things, 100.0 * covered / total, percentOfUses);
}

Coverage senseCoverage(const WordNet& wordNet, const std::function<bool(SenseId)>& hasVector) {
    Coverage coverage{.total = wordNet.senseCount()};
    double allUses = 0;
    double coveredUses = 0;
    for (SenseId sense = 0; sense < wordNet.senseCount(); ++sense) {
        allUses += wordNet.tagCount(sense);
        if (!hasVector(sense)) continue;
        ++coverage.covered;
        coveredUses += wordNet.tagCount(sense);
    }
    if (allUses > 0) coverage.percentOfUses = static_cast<float>(100 * coveredUses / allUses);
    return coverage;
}

Coverage wordCoverage(const WordNet& wordNet, const std::function<bool(EntryId)>& hasVector) {
    Coverage coverage =
        senseCoverage(wordNet, [&](SenseId sense) { return hasVector(wordNet.entryOf(sense)); });
    coverage.total = wordNet.entryCount();
    coverage.covered = 0;
    for (EntryId entry = 0; entry < coverage.total; ++entry) coverage.covered += hasVector(entry) ? 1 : 0;
    return coverage;
}

}  // namespace wsdg
