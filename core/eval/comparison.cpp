#include "eval/comparison.h"

#include <algorithm>
#include <map>
#include <random>
#include <tuple>

#include <fmt/format.h>

#include "base/error.h"

namespace wsdg {
namespace {

// What a resample needs to know of an instance: each system's credit, and whether it answered.
using PairKind = std::tuple<float, bool, float, bool>;

void addInstances(Score& score, float credit, bool isAnswered, std::size_t count) {
    score.correct += credit * static_cast<double>(count);
    score.answered += isAnswered ? count : 0;
    score.instances += count;
}

// Instances fall into a handful of kinds, so a resample is one multinomial draw, whatever their number.
Interval bootstrapDifference(const std::map<PairKind, std::size_t>& kinds, std::size_t total) {
    std::mt19937_64 random(1);
    std::vector<double> differences(10000);
    for (double& difference : differences) {
        Score a;
        Score b;
        std::size_t unseen = total;
        for (const auto& [kind, count] : kinds) {
            const double share = static_cast<double>(count) / static_cast<double>(unseen);
            const std::size_t left = total - a.instances;
            const std::size_t drawn = std::binomial_distribution<std::size_t>(left, share)(random);
            addInstances(a, std::get<0>(kind), std::get<1>(kind), drawn);
            addInstances(b, std::get<2>(kind), std::get<3>(kind), drawn);
            unseen -= count;
        }
        difference = a.f1() - b.f1();
    }
    std::ranges::sort(differences);
    const std::size_t tail = differences.size() / 40;
    return {differences[tail], differences[differences.size() - 1 - tail]};
}

// All but the bootstrap, for which it counts the kinds.
Comparison testPair(const Judgement& a, const Judgement& b, const Subset& subset,
                    std::map<PairKind, std::size_t>& kinds) {
    Comparison comparison;
    for (const std::uint32_t index : subset) {
        const Instance& ofA = a.instances()[index];
        const Instance& ofB = b.instances()[index];
        addInstances(comparison.a, ofA.credit, ofA.answer.has_value(), 1);
        addInstances(comparison.b, ofB.credit, ofB.answer.has_value(), 1);
        ++kinds[{ofA.credit, ofA.answer.has_value(), ofB.credit, ofB.answer.has_value()}];
        if (ofA.credit == ofB.credit) {
            ++(ofA.credit > 0 ? comparison.bothRight : comparison.bothWrong);
        } else {
            (ofA.credit > ofB.credit ? comparison.onlyA : comparison.onlyB).push_back(index);
        }
    }
    comparison.chiSquared =
        chiSquaredTest(comparison.a.correct, comparison.b.correct, static_cast<double>(subset.size()));
    comparison.mcNemarP = mcNemarTest(comparison.onlyA.size(), comparison.onlyB.size());
    return comparison;
}

void requireComparable(const Judgement& a, const Judgement& b) {
    if (areComparable(a, b)) return;
    throw Error(fmt::format("{} and {} answer different instances: compare runs on one corpus",
                            inQuotes(a.name()), inQuotes(b.name())));
}

std::string pText(double p) {
    return p < 0.0001 ? "p < 0.0001" : fmt::format("p = {:.2g}", p);
}

// Sets and parts of speech, where there is more than one.
std::vector<std::pair<Condition, Score>> partsOf(const Judgement& judgement, const Subset& subset) {
    std::vector<std::pair<Condition, Score>> parts;
    for (const Facet facet : {Facet::Set, Facet::Pos}) {
        const auto groups = breakDown(judgement, subset, facet).groups;
        if (groups.size() < 2) continue;
        for (const Group& group : groups) {
            parts.emplace_back(Condition{.facet = facet, .value = judgement.values(facet)[group.code]},
                               group.score);
        }
    }
    return parts;
}

Score totalOf(const Judgement& judgement) {
    return breakDown(judgement, selectInstances(judgement), Facet::Result).total.score;
}

}  // namespace

Subset Comparison::disagreements() const {
    Subset both;
    std::ranges::merge(onlyA, onlyB, std::back_inserter(both));
    return both;
}

bool areComparable(const Judgement& a, const Judgement& b) {
    return std::ranges::equal(a.instances(), b.instances(), [](const Instance& left, const Instance& right) {
        return left.document == right.document && left.term == right.term && left.gold == right.gold;
    });
}

Comparison compare(const Judgement& a, const Judgement& b, const Subset& subset) {
    requireComparable(a, b);
    std::map<PairKind, std::size_t> kinds;
    Comparison comparison = testPair(a, b, subset, kinds);
    comparison.differenceInterval = bootstrapDifference(kinds, subset.size());
    return comparison;
}

std::string verdictOf(const Comparison& comparison, const std::string& nameA, const std::string& nameB) {
    if (comparison.onlyA.empty() && comparison.onlyB.empty()) {
        return fmt::format("{} and {} are right on the same instances.", nameA, nameB);
    }
    const bool leadsA = comparison.difference() >= 0;
    const auto [low, high] = comparison.differenceInterval;
    return fmt::format(
        "{} leads {} by {:.1f} F1 (95% interval {:.1f} to {:.1f}), which {} (McNemar {}; χ² {}).",
        leadsA ? nameA : nameB, leadsA ? nameB : nameA, std::abs(comparison.difference()),
        leadsA ? low : -high, leadsA ? high : -low,
        comparison.mcNemarP < 0.05 ? "is significant" : "could be chance", pText(comparison.mcNemarP),
        pText(comparison.chiSquared.p));
}

std::vector<ComparisonRow> compareByPart(const Judgement& a, const Judgement& b, const Slice& slice) {
    const Subset subset = selectInstances(a, slice);
    std::vector<ComparisonRow> rows = {{"all", compare(a, b, subset)}};
    for (const auto& [part, score] : partsOf(a, subset)) {
        Slice narrower = slice;
        narrower.push_back(part);
        rows.push_back({part.value, compare(a, b, selectInstances(a, narrower))});
    }
    return rows;
}

Table comparisonTable(const Judgement& a, const Judgement& b, std::span<const ComparisonRow> rows) {
    Table table{{{"Part"},
                 {"Instances"},
                 {a.isOracle() ? "F1 of A (oracle)" : "F1 of A", 1, "f1_a"},
                 {b.isOracle() ? "F1 of B (oracle)" : "F1 of B", 1, "f1_b"},
                 {"A - B", 1, "difference"},
                 {"95% low", 1, "low"},
                 {"95% high", 1, "high"},
                 {"Only A"},
                 {"Only B"},
                 {"McNemar p", 4, "", true},
                 {"χ²", 2, "chi_squared"},
                 {"χ² p", 4, "chi_squared_p", true}}};
    for (const auto& [name, row] : rows) {
        table.rows.push_back({name, numberCell(row.a.instances), row.a.f1(), row.b.f1(), row.difference(),
                              row.differenceInterval.low, row.differenceInterval.high,
                              numberCell(row.onlyA.size()), numberCell(row.onlyB.size()), row.mcNemarP,
                              row.chiSquared.statistic, row.chiSquared.p});
    }
    return table;
}

std::optional<std::size_t> bestOf(std::span<const Judgement* const> systems) {
    std::optional<std::size_t> best;
    double bestF1 = -1;
    for (std::size_t index = 0; index < systems.size(); ++index) {
        const double f1 = totalOf(*systems[index]).f1();
        if (systems[index]->isOracle() || f1 <= bestF1) continue;
        best = index;
        bestF1 = f1;
    }
    return best;
}

Table leaderboard(std::span<const Judgement* const> systems) {
    Table table{{{"System"}, {"All", 1, "f1"}}};
    if (systems.empty()) return table;
    const Subset everything = selectInstances(*systems.front());
    for (const auto& [part, score] : partsOf(*systems.front(), everything))
        table.columns.push_back({part.value, 1});
    table.columns.insert(table.columns.end(),
                         {{"χ² p", 4, "chi_squared_p", true}, {"McNemar p", 4, "", true}, {"Standing"}});

    const auto best = bestOf(systems);
    for (const Judgement* system : systems) {
        requireComparable(*systems.front(), *system);
        auto& row = table.rows.emplace_back(std::vector<Cell>{system->name(), totalOf(*system).f1()});
        for (const auto& [part, score] : partsOf(*system, everything)) row.emplace_back(score.f1());
        if (system->isOracle() || system == systems[*best]) {
            row.insert(row.end(), {Cell(), Cell(), system->isOracle() ? "oracle, not ranked" : "best"});
            continue;
        }
        std::map<PairKind, std::size_t> kinds;
        const Comparison comparison = testPair(*system, *systems[*best], everything, kinds);
        row.insert(row.end(), {comparison.chiSquared.p, comparison.mcNemarP,
                               comparison.mcNemarP < 0.05 ? "worse" : "within chance"});
    }
    return table;
}

}  // namespace wsdg
