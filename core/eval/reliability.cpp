#include "eval/reliability.h"

#include <algorithm>

#include "eval/breakdown.h"

namespace wsdg {

Reliability reliabilityOf(const Judgement& judgement) {
    Reliability result;
    const auto isSeen = [&](SenseId sense) { return judgement.wordNet().tagCount(sense) > 0; };
    for (const Instance& instance : judgement.instances()) {
        if (std::ranges::none_of(judgement.termOf(instance).gold, isSeen)) {
            ++result.unseenInstances;
            result.unseenRecall += 100.0 * instance.credit;
        }
    }
    result.unseenRecall /= static_cast<double>(std::max<std::size_t>(1, result.unseenInstances));
    if (judgement.has(Facet::Confidence))
        result.calibrationError =
            calibrationError(breakDown(judgement, selectInstances(judgement), Facet::Confidence)) / 100;
    return result;
}

}  // namespace wsdg
