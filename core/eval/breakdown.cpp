#include "eval/breakdown.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include <fmt/format.h>

namespace wsdg {
namespace {

// Several answers to an instance share its point, and only then do counts have decimals.
int countDecimals(const Breakdown& breakdown) {
    const auto isWhole = [](const Group& group) { return group.wrong() == std::floor(group.wrong()); };
    return std::ranges::all_of(breakdown.groups, isWhole) ? 0 : 1;
}

Table confusionTable(const Judgement& judgement, const Breakdown& breakdown) {
    const WordNet& wordNet = judgement.wordNet();
    const auto gloss = [&](SenseId sense) {
        return std::string(wordNet.definition(wordNet.synsetOf(sense)));
    };
    const int decimals = countDecimals(breakdown);
    Table table{{{infoOf(Facet::Confusion).title, 0, "value"},
                 {"Correct", decimals},
                 {"Wrong", decimals},
                 {"Gold gloss"},
                 {judgement.isOracle() ? "Chosen gloss (oracle)" : "Chosen gloss", 0, "chosen_gloss"}}};
    for (const Group& group : breakdown.groups) {
        const Instance& example = judgement.instances()[group.example];
        auto& row = table.rows.emplace_back(table.columns.size());
        row[0] = judgement.values(Facet::Confusion)[group.code];
        row[1] = group.score.correct;
        row[2] = group.wrong();
        row[3] = gloss(example.gold);
        row[4] = gloss(*example.answer);
    }
    return table;
}

std::string polysemyFinding(const Breakdown& breakdown) {
    // Single rows are noisy, so the turning point is that from which wrong answers lead by most in all.
    double lead = 0;
    double greatestLead = 0;
    std::uint32_t turn = 0;
    for (const Group& group : breakdown.groups | std::views::reverse) {
        lead += group.wrong() - group.score.correct;
        if (lead <= greatestLead) continue;
        greatestLead = lead;
        turn = group.code;
    }
    return turn == 0
               ? ""
               : fmt::format(
                     "Taken together, words of {} senses or more get more wrong answers than correct ones.",
                     turn);
}

std::string rankFinding(const Breakdown& breakdown) {
    const auto fit = fitRankCurve(breakdown);
    if (!fit) return {};
    return fmt::format("Over ranks 1 to {}, correct answers follow {:.0f} × rank^{:.2f} (R² {:.3f}).",
                       fit->lastX, fit->scale, -fit->exponent, fit->rSquared);
}

std::string confidenceFinding(const Breakdown& breakdown) {
    const Tally& total = breakdown.total;
    return fmt::format("Mean confidence is {:.1f}%, and the expected calibration error {:.1f} points.",
                       total.percentOf(total.probabilitySum), calibrationError(breakdown));
}

}  // namespace

void Tally::add(const Instance& instance, bool hasGame) {
    ++score.instances;
    score.answered += instance.answer ? 1 : 0;
    score.correct += instance.credit;
    firstSenseRight += instance.isFirstSenseRight ? 1 : 0;
    fixed += hasGame && instance.credit > 0 && !instance.wasRightBeforeGame ? 1 : 0;
    broken += instance.credit == 0 && instance.wasRightBeforeGame ? 1 : 0;
    probabilitySum += instance.probability;
}

void Tally::add(const Tally& other) {
    score.add(other.score);
    firstSenseRight += other.firstSenseRight;
    fixed += other.fixed;
    broken += other.broken;
    probabilitySum += other.probabilitySum;
}

double Tally::percentOf(double count) const {
    return score.instances == 0 ? 0 : 100 * count / static_cast<double>(score.instances);
}

Interval Tally::interval() const {
    const auto [low, high] = wilsonInterval(score.correct, static_cast<double>(score.instances));
    return {100 * low, 100 * high};
}

Breakdown breakDown(const Judgement& judgement, const Subset& subset, Facet facet) {
    const auto instances = judgement.instances();
    const auto codes = judgement.codes(facet);
    const bool hasGame = judgement.has(Facet::Change);
    Breakdown breakdown{facet, std::vector<Group>(judgement.values(facet).size())};
    for (const std::uint32_t index : subset) {
        breakdown.total.add(instances[index], hasGame);
        if (codes[index] == Judgement::noCode) continue;
        Group& group = breakdown.groups[codes[index]];
        if (group.score.instances == 0) {
            group.code = codes[index];
            group.example = index;
        }
        group.add(instances[index], hasGame);
    }
    std::erase_if(breakdown.groups, [](const Group& group) { return group.score.instances == 0; });
    if (facet == Facet::Lemma || facet == Facet::Confusion) {
        std::ranges::stable_sort(breakdown.groups, std::greater(), &Group::wrong);
    }
    return breakdown;
}

Table breakdownTable(const Judgement& judgement, const Breakdown& breakdown) {
    if (breakdown.facet == Facet::Confusion) return confusionTable(judgement, breakdown);
    const FacetInfo& info = infoOf(breakdown.facet);
    const int decimals = countDecimals(breakdown);
    const bool showsGame = judgement.has(Facet::Change) && breakdown.facet != Facet::Change;
    const bool showsConfidence = breakdown.facet == Facet::Confidence;
    Table table{{{info.title, 0, "value"},
                 {"Instances"},
                 {"Correct", decimals},
                 {"Wrong", decimals},
                 {judgement.isOracle() ? "Accuracy (oracle)" : "Accuracy", 1, "accuracy"},
                 {"95% low", 1, "low"},
                 {"95% high", 1, "high"},
                 {"First sense", 1}}};
    if (showsGame) table.columns.insert(table.columns.end(), {{"Fixed"}, {"Broken"}});
    if (showsConfidence) table.columns.push_back({"Mean confidence", 1});

    table.rows.reserve(breakdown.groups.size());
    for (const Group& group : breakdown.groups) {
        const auto [low, high] = group.interval();
        auto& row = table.rows.emplace_back();
        row.reserve(table.columns.size());
        row.push_back(info.isNumeric ? numberCell(group.code)
                                     : Cell(judgement.values(info.facet)[group.code]));
        row.insert(row.end(), {numberCell(group.score.instances), group.score.correct, group.wrong(),
                               group.accuracy(), low, high, group.percentOf(group.firstSenseRight)});
        if (showsGame) row.insert(row.end(), {numberCell(group.fixed), numberCell(group.broken)});
        if (showsConfidence) row.emplace_back(group.percentOf(group.probabilitySum));
    }
    return table;
}

std::optional<PowerLaw> fitRankCurve(const Breakdown& breakdown, bool ofAccuracy) {
    std::vector<double> values;
    for (const Group& group : breakdown.groups) {
        if (group.code != values.size() + 1 || group.score.correct < 5) break;
        values.push_back(ofAccuracy ? group.accuracy() : group.score.correct);
    }
    return fitPowerLaw(values);
}

double calibrationError(const Breakdown& breakdown) {
    double gap = 0;
    Tally answered;
    for (const Group& group : breakdown.groups) {
        gap += std::abs(group.score.correct - group.probabilitySum);
        answered.add(group);
    }
    return answered.percentOf(gap);
}

std::vector<std::string> findingsOf(const Judgement& judgement, const Breakdown& breakdown) {
    const Tally& total = breakdown.total;
    if (total.score.instances == 0) return {"No instance meets these conditions."};
    std::vector findings = {
        fmt::format("{:.1f}% of {} instances are right ({:.1f} to {:.1f}); the first sense gets {:.1f}%.",
                    total.accuracy(), total.score.instances, total.interval().low, total.interval().high,
                    total.percentOf(total.firstSenseRight))};
    if (judgement.has(Facet::Change)) {
        findings.push_back(fmt::format("The game fixed {} and broke {}.", total.fixed, total.broken));
    }
    if (breakdown.facet == Facet::Polysemy) findings.push_back(polysemyFinding(breakdown));
    if (breakdown.facet == Facet::Rank) findings.push_back(rankFinding(breakdown));
    if (breakdown.facet == Facet::Confidence && judgement.has(Facet::Confidence)) {
        findings.push_back(confidenceFinding(breakdown));
    }
    std::erase(findings, "");
    return findings;
}

}  // namespace wsdg
