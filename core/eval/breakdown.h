#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "eval/score.h"
#include "eval/slice.h"
#include "eval/statistics.h"
#include "io/table.h"

namespace wsdg {

/// How a system did on some instances. One that it left unanswered counts as wrong.
struct Tally {
    Score score;
    std::size_t firstSenseRight = 0;
    std::size_t fixed = 0;  ///< Wrong before the game and right after it.
    std::size_t broken = 0;
    double probabilitySum = 0;

    void add(const Instance& instance, bool hasGame);
    void add(const Tally& other);
    double wrong() const { return static_cast<double>(score.instances) - score.correct; }
    double percentOf(double count) const;
    /// This and its interval are in percent.
    double accuracy() const { return percentOf(score.correct); }
    Interval interval() const;
};

struct Group : Tally {
    std::uint32_t code = 0;     ///< In Judgement::values().
    std::uint32_t example = 0;  ///< Its first instance.
};

/// Some instances, grouped by one facet.
struct Breakdown {
    Facet facet = Facet::Polysemy;
    /// None is empty. Lemmas and confusions come most-missed first, and the others in their own order.
    std::vector<Group> groups;
    Tally total;
};

Breakdown breakDown(const Judgement& judgement, const Subset& subset, Facet facet);

/// One row for each group. Its first column's key is "value".
Table breakdownTable(const Judgement& judgement, const Breakdown& breakdown);

/// For a breakdown by rank: correct answers, or accuracy in percent, as a power of the rank. It covers
/// the first ranks, as long as each has five correct answers.
std::optional<PowerLaw> fitRankCurve(const Breakdown& breakdown, bool ofAccuracy = false);

/// For a breakdown by confidence: the expected calibration error of the answers, in percentage points.
double calibrationError(const Breakdown& breakdown);

/// What stands out, in a few sentences: the total, and whatever suits the facet.
std::vector<std::string> findingsOf(const Judgement& judgement, const Breakdown& breakdown);

}  // namespace wsdg
