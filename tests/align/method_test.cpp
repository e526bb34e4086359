#include <algorithm>
#include <cmath>
#include <random>

#include "align/join.h"
#include "align/methods.h"
#include "align/ontolex.h"
#include "align/output.h"
#include "align/overlap.h"
#include "align/pair_file.h"
#include "align/parses.h"
#include "align/transport.h"
#include "support/support.h"
#include "support/tiny_model.h"

namespace wsdg::align {
namespace {

using testing::HasSubstr;

PairList samplePairs() {
    PairList list = join(readDictionary(resourcePath("align/pocket.tsv")),
                         readDictionary(resourcePath("align/desk.csv")));
    labelFromSkos(resourcePath("align/links.ttl"), list);
    return list;
}

class AlignMethod : public testing::Test {
protected:
    // Trains, and expects the saved model to answer as the trained one does.
    Training trainAndReload(const Recipe& recipe) {
        Training training =
            train(std::span(&task, 1), recipe, {}, [&](const CurvePoint& point) { curve.push_back(point); });
        training.model.save(folder / "model");
        EXPECT_THAT(alignPairs(Model::load(folder / "model"), task, recipe.annotations, {}).shares,
                    testing::Pointwise(testing::FloatNear(0.03F),
                                       alignPairs(training.model, task, recipe.annotations, {}).shares));
        return training;
    }
    double scoreOf(const Model& model) const {
        return confusionOf(task, alignPairs(model, task, {}, {}).labels).twoClass().f1;
    }
    std::string tinyEncoder() const {
        test::writeTinyModel(folder / "encoder");
        return folder / "encoder";
    }

    const Task task = makeTask(samplePairs());
    test::TempFolder folder;
    std::vector<CurvePoint> curve;
};

TEST_F(AlignMethod, TheShippedModelLinksTheSampleWhateverTheOrderRepetitionOrLabels) {
    const Model model = Model::shipped();
    EXPECT_GT(scoreOf(model), 0.7);
    PairList list = samplePairs();
    list.rows.insert(list.rows.end(), {list.rows[0], list.rows[0], list.rows[5]});
    std::ranges::shuffle(list.rows, std::mt19937(1));
    for (Row& row : list.rows) row.label.reset();
    EXPECT_EQ(alignPairs(model, makeTask(list), {}, {.threads = 3}).shares,
              alignPairs(model, task, {}, {.threads = 1}).shares);
}

TEST_F(AlignMethod, FoldsKeepEachLemmaWhole) {
    const Folds folds(task, 5);
    for (std::size_t fold = 0; fold < folds.size(); ++fold) {
        const auto unseen = folds.heldOut(fold);
        EXPECT_EQ(unseen.size() + folds.learnt(fold).size(), task.pairs.size());
        for (const std::uint32_t pair : folds.learnt(fold))
            EXPECT_EQ(std::ranges::count(unseen, task.pairs[pair].entry,
                                         [&](auto at) { return task.pairs[at].entry; }),
                      0);
    }
    EXPECT_THAT(test::errorOf([&] { Folds(task.part(0, 1), 5); }), HasSubstr("two lemmas"));
}

TEST_F(AlignMethod, TheDefaultAndTheEncoderLearn) {
    EXPECT_GT(trainAndReload({.language = "en"}).heldOut.twoClass().f1, 0.65);
    EXPECT_LT(curve.back().trainingLoss, curve.front().trainingLoss);
    const Model model = trainAndReload({Method::Encoder, "de", {tinyEncoder()}}).model;
    EXPECT_THAT(model.features, testing::Contains("encoder: left sense's rank"));
    EXPECT_GT(scoreOf(model), 0.7);
}

TEST_F(AlignMethod, ThePapersFeaturesFollowTheLanguage) {
    const Training russian =
        trainAndReload({.method = Method::Paper, .language = "ru", .classifier = "best"});
    EXPECT_THAT(russian.featuresOff, testing::ElementsAre("same root word (it needs CoNLL-U)"));
    EXPECT_THAT(russian.model.features, testing::Not(testing::Contains("cosine")));
    EXPECT_EQ(russian.search.rows.size(), 13);
    const Training english = trainAndReload(
        {.method = Method::Paper, .language = "en", .encoders = {tinyEncoder()}, .usesAllFeatures = true});
    EXPECT_THAT(english.featuresOff, testing::IsEmpty());
    EXPECT_THAT(english.model.features, testing::IsSupersetOf({"word mover's distance",
                                                               "contextual similarity", "headword synsets"}));
    EXPECT_GT(scoreOf(english.model), 0.8);
}

TEST_F(AlignMethod, FineTuningLowersTheLoss) {
    trainAndReload({.method = Method::FineTune,
                    .language = "en",
                    .encoders = {tinyEncoder()},
                    .epochs = 6,
                    .layers = 2});
    ASSERT_GE(curve.size(), 3);
    EXPECT_LT(curve.back().trainingLoss, curve.front().trainingLoss);
}

TEST_F(AlignMethod, AModelThatDoesNotFitIsRefused) {
    Model model = Model::shipped();
    model.save(folder / "whole");
    std::string bytes = folder.read("whole");
    const auto refusalOf = [&](std::string_view content) {
        return test::errorOf([&] { alignPairs(Model::load(folder.write("model", content)), task, {}, {}); });
    };
    EXPECT_THAT(refusalOf(bytes.substr(0, bytes.size() - 100)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(""), HasSubstr("not an alignment model"));
    bytes[bytes.size() - 100] ^= 1;
    EXPECT_THAT(refusalOf(bytes), HasSubstr("damaged"));
    bytes[bytes.find("alignment format\":\"1") + 19] = '7';
    EXPECT_THAT(refusalOf(bytes), HasSubstr("format '7'"));
    model.features[3] = "another";
    model.save(folder / "other");
    EXPECT_THAT(refusalOf(folder.read("other")), HasSubstr("made for other features"));
}

TEST_F(AlignMethod, ConlluIsMatchedToDefinitionsByItsText) {
    const auto conllu = folder.write(
        "d.conllu",
        "1\tKleine\tklein\tADJ\t_\t_\t2\tamod\t_\t_\n2\tHäuser\tHaus\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
        "1\tHütte\tHütte\tNOUN\t_\t_\t0\troot\t_\t_\n\n");
    const auto parses =
        readParses(std::vector<std::string>{"Hütte", "Kleine Häuser; Hütte.", "anderes"}, conllu);
    EXPECT_EQ(parses[0].root, "hütte");
    EXPECT_EQ(parses[1].root, "haus");
    EXPECT_EQ(parses[1].depth, 2);
    EXPECT_EQ(parses[1].tagCounts[0], 2);
    EXPECT_EQ(parses[2].root, "");
}

TEST(LinkGame, RivalsCompeteAndADecisionSettlesIt) {
    Task task{{{"a", "", 0, 1, 2, 0, 2}}, {"l", "r", "s"}, {{0, 0, 1}, {0, 0, 2}}};
    const std::vector<float> values = {0.8F, 0, 0, 0, 0.2F, 0.6F, 0, 0, 0, 0.4F};
    const MatrixView probabilities{values.data(), 2, 5};
    const LinkRule rule{.costs = {2, 0, 0, 0}, .threshold = 0.5F};
    const auto shares = playLinkGame(makeLinkGame(task, probabilities, rule), rule, {});
    EXPECT_THAT(chosenLabels(probabilities, shares, rule), testing::ElementsAre(Label::Exact, Label::None));
    EXPECT_NEAR(shares[1], 1 / (1 + std::exp(2 * shares[0] - std::log(1.5))), 0.01);
    task.pairs[0].label = Label::None;
    EXPECT_NEAR(playLinkGame(makeLinkGame(task, probabilities, rule, true), rule, {})[1], 0.6, 0.01);
}

TEST(Transport, ASquareProblemCostsItsBestAssignment) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 20; ++trial) {
        Matrix costs(5, 5);
        std::generate_n(costs.data(), costs.size(),
                        [&] { return static_cast<float>(random() % 1000) / 500; });
        std::array order = {0, 1, 2, 3, 4};
        double best = 99;
        do {
            double total = 0;
            for (int row = 0; row < 5; ++row) total += costs[row][order[row]] / 5;
            best = std::min(best, total);
        } while (std::ranges::next_permutation(order).found);
        EXPECT_NEAR(transportCost(costs), best, 1e-5);
    }
    const std::vector<float> uneven = {0, 1, 2, 2, 1, 0};
    EXPECT_NEAR(transportCost({uneven.data(), 2, 3}), 1.0 / 3, 1e-6);
}

TEST(AlignMeasures, ThePapersAnswersScoreAsPublished) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto read = [](const char* name) {
        return readPairs(test::publicData("mwsa") / name, LabelUse::Wanted);
    };
    PairList answers = read("acdh-predictions/english_nuig.roberta.tsv");
    const Confusion scores = confusionOf(read("test/english_nuig.tsv"), answers, "answers");
    EXPECT_NEAR(scores.accuracy(), 0.763, 6e-4);
    EXPECT_NEAR(scores.twoClass().precision, 0.619, 6e-4);
    EXPECT_NEAR(scores.twoClass().f1, 0.691, 6e-4);
    EXPECT_NEAR(scores.always(Label::None).accuracy(), 0.756, 6e-4);
    answers.rows.resize(500);
    EXPECT_THAT(test::errorOf([&] { confusionOf(read("test/english_nuig.tsv"), answers, "answers"); }),
                HasSubstr("no answer for 44"));
}

TEST(AlignMeasures, ASmallCaseByHand) {
    Confusion scores;
    scores.counts[0] = {2, 0, 0, 0, 1};
    scores.counts[1] = {1, 0, 0, 0, 0};
    scores.counts[4] = {1, 0, 0, 0, 5};
    EXPECT_DOUBLE_EQ(scores.twoClass().f1, 0.75);
    EXPECT_DOUBLE_EQ(scores.balancedAccuracy(), 0.5);
    EXPECT_NEAR(scores.weightedF1(), (3 * 4.0 / 7 + 5) / 10, 1e-9);
    EXPECT_NEAR(scores.matthews(), 22 / std::sqrt(54.0 * 48), 1e-9);
    EXPECT_NEAR(scores.relationF1(), 1.0 / 6, 1e-9);
}

TEST(AlignOverlap, AFewPairsOfAnEntryMeasureAsTheyDoAmongAll) {
    constexpr std::uint32_t senses = 12;
    Dictionary left{"left"};
    Dictionary right{"right"};
    for (std::uint32_t sense = 0; sense < senses; ++sense) {
        const std::string letter(1, static_cast<char>('a' + sense));
        left.senses.push_back({"bank", "n", letter + " sloping land " + std::to_string(sense % 3)});
        right.senses.push_back({"bank", "n", letter + " land by water " + std::to_string(sense % 2)});
    }
    PairList list = join(left, right);
    const auto openingsOf = [](const Task& task) {
        const auto words = wordsOfAll(task.definitions, {});
        TermCounts counts;
        counts.add(words, nullptr, {});
        return measureOverlap(task, words, TermKind::Gram, counts, nullptr, {}).opening;
    };
    const std::vector<float> all = openingsOf(makeTask(list));
    std::erase_if(list.rows, [](const Row& row) { return row.left != row.right; });
    const std::vector<float> few = openingsOf(makeTask(list));
    ASSERT_EQ(few.size(), senses);
    for (std::size_t pair = 0; pair < senses; ++pair) {
        EXPECT_GT(few[pair], 0);
        EXPECT_FLOAT_EQ(few[pair], all[pair * (senses + 1)]);
    }
}

}  // namespace
}  // namespace wsdg::align
