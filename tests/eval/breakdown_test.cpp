#include "eval/breakdown.h"

#include <random>

#include <nlohmann/json.hpp>

#include "eval/instance_table.h"
#include "judged.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The noun "bank" has 10 senses, the verb "make" 49 and the noun "dog" 7.
Judgement sixAnswers() {
    return test::judged({{"bank", Pos::Noun, {1}, {1}, 0.95F, 1},
                         {"bank", Pos::Noun, {2}, {2}, 0.55F, 1},
                         {"bank", Pos::Noun, {3, 2}, {1}, 0.55F, 1},
                         {"make", Pos::Verb, {1}, {3}, 0.25F, 1},
                         {"make", Pos::Verb, {4}, {3}, 0.25F, 3},
                         {"dog", Pos::Noun, {}, {1}, 1.0F, 1},
                         {"dog", Pos::Noun, {1}, {1}, 1.0F, 1}});
}

std::vector<std::string> rowsBy(const Judgement& judgement, Facet facet) {
    std::vector<std::string> rows;
    const Breakdown breakdown = breakDown(judgement, selectInstances(judgement), facet);
    for (const auto& row : toJson(breakdownTable(judgement, breakdown))) {
        rows.push_back(row["value"].dump() + " " + row["correct"].dump() + " " + row["wrong"].dump());
    }
    return rows;
}

Subset where(const Judgement& judgement, std::initializer_list<std::string_view> conditions) {
    Slice slice;
    for (const auto text : conditions) slice.push_back(Condition::parse(text));
    return selectInstances(judgement, slice);
}

TEST(Breakdown, GroupsByEachFacet) {
    const Judgement judgement = sixAnswers();
    EXPECT_THAT(rowsBy(judgement, Facet::Polysemy), ElementsAre("7 1 0", "10 2 1", "49 0 2"));
    EXPECT_THAT(rowsBy(judgement, Facet::Rank), ElementsAre("1 2 1", "2 1 1", "4 0 1"));
    EXPECT_THAT(rowsBy(judgement, Facet::Pos), ElementsAre("\"noun\" 3 1", "\"verb\" 0 2"));
    EXPECT_THAT(rowsBy(judgement, Facet::Lemma), ElementsAre("\"make\" 0 2", "\"bank\" 2 1", "\"dog\" 1 0"));
    EXPECT_THAT(rowsBy(judgement, Facet::Change),
                ElementsAre("\"fixed\" 1 0", "\"broken\" 0 1", "\"still right\" 2 0", "\"still wrong\" 0 2"));
    EXPECT_THAT(rowsBy(judgement, Facet::Confusion),
                ElementsAre("\"bank.n.02 as bank.n.01\" 0 1", "\"make.v.01 as make.v.03\" 0 1",
                            "\"make.v.04 as make.v.03\" 0 1"));
}

TEST(Breakdown, CalibrationLeavesOutWhatWasNotAnswered) {
    const SenseId gold = test::sense("bank%1:17:01::");
    const Term term{.lemma = "bank", .gold = {gold}};
    Judgement judgement(test::wordNet(),
                        std::make_shared<Corpus>(Corpus{"c", {Document{.terms = {term, term}}}}), "system");
    judgement.add(0, 0, {&gold, 1}, 0.75F);
    judgement.add(0, 1, {});
    EXPECT_DOUBLE_EQ(calibrationError(breakDown(judgement, selectInstances(judgement), Facet::Confidence)),
                     25);
}

TEST(Breakdown, MeasuresCalibrationAndTheGamesEffect) {
    const Judgement judgement = sixAnswers();
    const Breakdown breakdown = breakDown(judgement, selectInstances(judgement), Facet::Confidence);
    EXPECT_NEAR(calibrationError(breakdown), 100 * (0.5 + 0.1 + 0.05) / 6, 1e-4);
    EXPECT_THAT(
        findingsOf(judgement, breakdown),
        ElementsAre(HasSubstr("50.0% of 6"), "The game fixed 1 and broke 1.", HasSubstr("10.8 points")));
}

TEST(Breakdown, FindsWhereWrongAnswersTakeOver) {
    const Judgement judgement = sixAnswers();
    EXPECT_THAT(
        findingsOf(judgement, breakDown(judgement, selectInstances(judgement), Facet::Polysemy)).back(),
        HasSubstr("words of 49 senses or more"));
}

TEST(Breakdown, SeveralAnswersShareAPointAndNoAnswerIsWrong) {
    const Judgement judgement =
        test::judged({{"bank", Pos::Noun, {1}, {1, 2}}, {"bank", Pos::Noun, {1}, {}}});
    EXPECT_THAT(rowsBy(judgement, Facet::Rank), ElementsAre("1 0.5 1.5"));
    EXPECT_FALSE(judgement.has(Facet::Confidence));
    EXPECT_FALSE(judgement.has(Facet::Change));
}

TEST(Slice, ConditionsCombine) {
    const Judgement judgement = sixAnswers();
    EXPECT_THAT(where(judgement, {"pos=VERB", " polysemy > 10", "rank!=1"}), ElementsAre(4));
    EXPECT_THAT(where(judgement, {"Lemma=Bank", "result=wrong"}), ElementsAre(2));
    EXPECT_THAT(where(judgement, {"confidence>=0.55", "polysemy<=10", "rank<2"}), ElementsAre(0, 5));
    EXPECT_THAT(where(judgement, {"confusion=make.v.01 as make.v.03"}), ElementsAre(3));
    EXPECT_THAT(where(judgement, {"lemma=<b>x</b>"}), ElementsAre());
}

TEST(Slice, BadConditionsSayWhatIsAllowed) {
    const auto errorFor = [](std::string_view text) {
        return test::errorOf([&] { Condition::parse(text); });
    };
    EXPECT_THAT(errorFor("verbs"), HasSubstr("such as pos=verb"));
    EXPECT_THAT(errorFor("rank="), HasSubstr("such as pos=verb"));
    EXPECT_THAT(errorFor("senses>3"), HasSubstr("polysemy, rank"));
    EXPECT_THAT(errorFor("pos=verbs"), HasSubstr("noun, verb"));
    EXPECT_THAT(errorFor("rank>two"), HasSubstr("whole number"));
    EXPECT_THAT(errorFor("lemma>a"), HasSubstr("only = and !="));
    EXPECT_THAT(errorFor("confidence>50"), HasSubstr("0 to 1"));
}

TEST(Slice, EveryGroupIsTheSliceOfItsValue) {
    std::mt19937 random(5);
    const auto number = [&] { return static_cast<int>(random() % 5 + 1); };
    std::vector<test::Case> cases;
    for (int count = 0; count < 400; ++count) {
        cases.push_back({std::array{"bank", "line", "play"}[random() % 3],
                         allPos[random() % 2],
                         {number()},
                         {number()},
                         static_cast<float>(random() % 101) / 100,
                         number()});
    }
    const Judgement judgement = test::judged(cases);
    for (const FacetInfo& info : allFacets()) {
        for (const Group& group : breakDown(judgement, selectInstances(judgement), info.facet).groups) {
            const std::string& value = judgement.values(info.facet)[group.code];
            EXPECT_EQ(where(judgement, {info.name + "=" + value}).size(), group.score.instances) << value;
            EXPECT_EQ(where(judgement, {info.name + "!=" + value}).size(), 400 - group.score.instances);
            EXPECT_LE(group.interval().low, group.accuracy() + 1e-9);
            EXPECT_GE(group.interval().high, group.accuracy() - 1e-9);
        }
    }
}

TEST(InstanceTable, ShowsAWordInItsSentence) {
    const Document document{.text = "Go. a b c d e",
                            .tokens = {{0, 3}, {4, 5}, {6, 7}, {8, 9}, {10, 11}, {12, 13}},
                            .sentenceStarts = {0, 1}};
    const auto [before, word, after] = contextOf(document, {.firstToken = 2, .lastToken = 2}, 2);
    EXPECT_EQ(before + "[" + word + "]" + after, "a [b] c d …");
}

TEST(InstanceTable, MarksAnOraclesAnswers) {
    const Judgement oracle = test::judged({{"bank", Pos::Noun, {1}, {2}}}, "gold (oracle)", true);
    EXPECT_EQ(toCsv(instanceTable(std::array{&oracle}, {0})),
              "Gold,Answer (oracle),Context,Result,Instance\nbank.n.01,bank.n.02,[bank],wrong,t0\n");
}

}  // namespace
}  // namespace wsdg
