#include "eval/comparison.h"

#include <nlohmann/json.hpp>

#include "judged.h"

namespace wsdg {
namespace {

// Right on instances `from` to `to` of a thousand.
Judgement rightOn(int from, int to, const std::string& name, bool isOracle = false) {
    std::vector<test::Case> cases;
    for (int index = 0; index < 1000; ++index) {
        cases.push_back({"bank", allPos[index % 2], {1}, {index >= from && index < to ? 1 : 2}});
    }
    return test::judged(cases, name, isOracle);
}

TEST(Comparison, PairedTestsSeeWhatChiSquaredMisses) {
    const Judgement a = rightOn(0, 700, "a");
    const Comparison comparison = compare(a, rightOn(50, 710, "b"), selectInstances(a));
    EXPECT_EQ(comparison.onlyA.size(), 50);
    EXPECT_EQ(comparison.onlyB.size(), 10);
    EXPECT_EQ(comparison.bothRight, 650);
    EXPECT_EQ(comparison.bothWrong, 290);
    EXPECT_GT(comparison.chiSquared.p, 0.05);
    EXPECT_LT(comparison.mcNemarP, 1e-6);
    // The normal approximation gives 4 ± 1.96 * 100 * sqrt((0.06 - 0.04²) / 1000).
    EXPECT_NEAR(comparison.differenceInterval.low, 2.5, 0.15);
    EXPECT_NEAR(comparison.differenceInterval.high, 5.5, 0.15);
    EXPECT_THAT(verdictOf(comparison, "a", "b"), testing::StartsWith("a leads b by 4.0 F1"));
}

TEST(Comparison, ASystemEqualsItselfAndNothingIsNoEvidence) {
    const Judgement a = rightOn(0, 700, "a");
    for (const Subset& subset : {selectInstances(a), Subset()}) {
        const Comparison comparison = compare(a, a, subset);
        EXPECT_EQ(comparison.mcNemarP, 1);
        EXPECT_EQ(comparison.differenceInterval.low, 0);
        EXPECT_EQ(comparison.differenceInterval.high, 0);
    }
}

TEST(Comparison, RefusesDifferentCorpora) {
    const Judgement other = test::judged({{"dog", Pos::Noun, {1}, {1}}});
    EXPECT_THAT(test::errorOf([&] { compareByPart(rightOn(0, 1, "a"), other); }),
                testing::HasSubstr("one corpus"));
}

TEST(Leaderboard, AnOracleIsNeverBest) {
    const Judgement oracle = rightOn(0, 990, "gold (oracle)", true);
    const Judgement good = rightOn(0, 700, "good");
    const Judgement near = rightOn(2, 701, "near");
    const Judgement poor = rightOn(0, 500, "poor");
    std::vector<std::string> standings;
    const auto rows = toJson(leaderboard(std::array{&oracle, &poor, &good, &near}));
    for (const auto& row : rows) standings.push_back(row["standing"]);
    EXPECT_THAT(standings, testing::ElementsAre("oracle, not ranked", "worse", "best", "within chance"));
    EXPECT_EQ(rows[1]["verb"], 50);
    EXPECT_FALSE(bestOf(std::array{&oracle}));
    EXPECT_EQ(leaderboard(std::array{&oracle}).rows.size(), 1);
}

}  // namespace
}  // namespace wsdg
