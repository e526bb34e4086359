#include "pairs/set_measures.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "io/cache.h"
#include "io/fingerprint.h"

namespace wsdg {
namespace {

constexpr std::size_t fewestPairsCached = 500;
constexpr std::size_t probeCount = 20;

template <class Measures, class Visit>
void forEachRunOfValues(Measures& pairs, Visit visit) {
    for (auto& pair : pairs) {
        visit(std::span(pair.surface));
        for (auto& space : pair.spaces) {
            visit(std::span(space.byMethod));
            visit(std::span(space.clues));
        }
    }
}

std::vector<float> laidFlat(std::span<const PairMeasures> pairs) {
    std::vector<float> values;
    forEachRunOfValues(
        pairs, [&](std::span<const float> run) { values.insert(values.end(), run.begin(), run.end()); });
    return values;
}

std::string fingerprintOfPairs(std::span<const SentencePair> pairs) {
    std::string text;
    for (const SentencePair& pair : pairs) {
        text += fmt::format("{}\n{}\n", pair.word, pair.pos ? posName(*pair.pos) : "");
        for (const PairSide& side : pair.sides)
            text += fmt::format("{} {} {}", side.target ? *side.target + 1 : 0, side.text.size(), side.text);
    }
    return fingerprint(text);
}

}  // namespace

std::vector<PairMeasures> measureSet(const PairSet& set, const PairPlayer& player, const Job& job) {
    const auto measureAll = [&] {
        // Together, because the two lists may share sentences, as SICK's do.
        std::vector<SentencePair> all = set.fitting;
        all.insert(all.end(), set.test.begin(), set.test.end());
        return measurePairs(all, player, job);
    };
    if (set.fitting.size() < fewestPairsCached) return measureAll();

    // A few pairs are always played afresh. They show a change that no name does, such as new weights.
    const auto probes = measurePairs(std::span(set.fitting).first(probeCount), player, job);
    const CacheEntry entry{"pair-measures-" + fingerprint(fingerprintOfPairs(set.fitting) + player.recipe()),
                           "1 " + fingerprint(fmt::to_string(fmt::join(laidFlat(probes), " ")))};
    std::vector<PairMeasures> measures;
    const TensorFile file = openCached(entry, job, [&](TensorWriter& writer) {
        measures = measureAll();
        writer.add("measures", laidFlat(std::span(measures).first(set.fitting.size())));
    });
    if (!measures.empty()) return measures;

    measures.assign(set.fitting.size(), probes.front());
    std::span<const float> stored = file.view<float>("measures");
    forEachRunOfValues(measures, [&](std::span<float> run) {
        std::ranges::copy(stored.first(run.size()), run.begin());
        stored = stored.subspan(run.size());
    });
    std::ranges::move(measurePairs(set.test, player, job), std::back_inserter(measures));
    return measures;
}

}  // namespace wsdg
