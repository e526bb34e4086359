#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "eval/breakdown.h"

namespace wsdg {

/// Two systems on the same instances.
struct Comparison {
    Score a;
    Score b;
    Subset onlyA;  ///< Where A earns more credit than B.
    Subset onlyB;
    std::size_t bothRight = 0;
    std::size_t bothWrong = 0;
    ChiSquared chiSquared;
    double mcNemarP = 1;
    Interval differenceInterval;  ///< From a paired bootstrap over instances, with a fixed seed.

    /// A's F1 less B's.
    double difference() const { return a.f1() - b.f1(); }
    /// onlyA and onlyB together.
    Subset disagreements() const;
};

/// Whether two systems were judged on the same instances with the same gold senses.
bool areComparable(const Judgement& a, const Judgement& b);

/// On the instances of `subset`. Throws unless the systems are comparable.
Comparison compare(const Judgement& a, const Judgement& b, const Subset& subset);

/// "A is better than B by ...", with the tests.
std::string verdictOf(const Comparison& comparison, const std::string& nameA, const std::string& nameB);

/// Wins, losses and tests over `slice` as a whole, then for each set and part of speech within it.
struct ComparisonRow {
    std::string name;
    Comparison comparison;
};
std::vector<ComparisonRow> compareByPart(const Judgement& a, const Judgement& b, const Slice& slice = {});
Table comparisonTable(const Judgement& a, const Judgement& b, std::span<const ComparisonRow> rows);

/// The system with the highest F1 that is no oracle.
std::optional<std::size_t> bestOf(std::span<const Judgement* const> systems);

/// One row for each of several comparable systems: F1 by set and part of speech, and whether it differs
/// from the best. This is the layout of Table 1 in Tripodi and Navigli (2019).
Table leaderboard(std::span<const Judgement* const> systems);

}  // namespace wsdg
