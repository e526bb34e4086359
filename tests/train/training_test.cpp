#include "train/training.h"

#include <limits>
#include <stop_token>

#include "base/error.h"
#include "corpus/corpus_files.h"
#include "embed/model_file.h"
#include "eval/score.h"
#include "experiment/run.h"
#include "io/read_file.h"
#include "support/program.h"
#include "support/tiny_model.h"
#include "support/tiny_training.h"
#include "train/tagged_passages.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

class TrainingTest : public testing::Test {
protected:
    TrainingPlan plan(bool isStatic, const std::string& output = "model") const {
        return {.corpora = {tiny.corpus()},
                .development = tiny.development(),
                .output = tiny.path(output),
                .isStatic = isStatic,
                .encoder = tiny.encoder(),
                .glossEncoder = tiny.encoder(),
                .epochs = 40,
                .adaptedLayers = 2,
                .rank = 8,
                .stepsPerCheckpoint = 30};
    }

    double f1Under(const Configuration& configuration, const std::string& file = {}) {
        const SharedCorpus corpus =
            resolveCorpus(file.empty() ? tiny.development() : file, resources.wordNet());
        return evaluate(*corpus, playRun(resources, corpus, configuration).key()).all.f1();
    }

    std::string failureOf(const Settings& settings) {
        return test::errorOf([&] { Engine(resources, settings); });
    }

    test::TinyTraining tiny;
    Resources resources;
};

TEST_F(TrainingTest, AStaticModelLearnsWhatTheContextSays) {
    const TrainingResult result = trainSenseModel(plan(true), {}, {});
    EXPECT_LT(result.best.developmentLoss, 0.2);
    EXPECT_EQ(result.game.instances, 48);
    EXPECT_FALSE(std::filesystem::exists(tiny.path("model.training")));

    Configuration played = Configuration::fromToml(tiny.folder().read("model.toml"), "model.toml");
    EXPECT_EQ(played.settings, result.configuration.settings);
    EXPECT_EQ(f1Under(played), 100);
    played.assign("iterations=0");
    EXPECT_EQ(f1Under(played), 100);
    played.assign("evidence=none");
    EXPECT_LT(f1Under(played), 85);
}

// An encoder of random weights learns slowly, so this asks only that it learns, and plays as it trained.
TEST_F(TrainingTest, AnAdaptedEncoderPlaysAsItTrained) {
    TrainingPlan onItself = plan(false);
    onItself.development = tiny.corpus();
    const TrainingResult result = trainSenseModel(onItself, {}, {});
    EXPECT_LT(result.best.developmentLoss, result.curve.front().developmentLoss);
    EXPECT_GT(result.best.developmentAccuracy, 60);

    Configuration played = result.configuration;
    played.assign("iterations=0");
    // Half of the corpus's words have one sense.
    EXPECT_NEAR(f1Under(played, tiny.corpus()), 50 + result.best.developmentAccuracy / 2, 3);
}

TEST_F(TrainingTest, AStoppedTrainingGoesOnToTheSameModel) {
    for (const bool isStatic : {true, false}) {
        TrainingPlan whole = plan(isStatic, "whole");
        whole.epochs = 4;
        whole.stepsPerCheckpoint = 5;
        trainSenseModel(whole, {}, {.threads = 1});

        TrainingPlan parts = whole;
        parts.output = tiny.path("parts");
        for (const char* name : {"parts", "parts.toml"}) std::filesystem::remove(tiny.path(name));
        std::stop_source stop;
        EXPECT_THROW(
            trainSenseModel(parts, [&](const auto&) { stop.request_stop(); }, {.stop = stop.get_token()}),
            Cancelled);
        EXPECT_FALSE(std::filesystem::exists(parts.output));

        TrainingPlan other = parts;
        other.seed = 1;
        EXPECT_THAT(test::errorOf([&] { trainSenseModel(other, {}, {}); }),
                    HasSubstr("other data or options"));

        std::size_t firstStep = SIZE_MAX;
        const auto note = [&](const Progress& progress) {
            if (progress.stage == "Training") firstStep = std::min(firstStep, progress.done);
        };
        trainSenseModel(parts, {}, {.onProgress = note, .threads = 3});
        EXPECT_EQ(firstStep, 5);
        EXPECT_TRUE(tiny.folder().read("whole") == tiny.folder().read("parts"));
    }
}

TEST_F(TrainingTest, AModelThatDoesNotFitIsRefusedByName) {
    TrainingPlan brief = plan(false);
    brief.epochs = 1;
    const Settings sound = trainSenseModel(brief, {}, {}).configuration.settings;
    EXPECT_EQ(failureOf(sound), "no error");

    Settings settings = sound;
    settings.encoder = tiny.path("other");
    test::writeTinyModel(settings.encoder, "bert", [](TensorWriter& writer) {
        writer.add("encoder.layer.4.output.LayerNorm.bias", std::vector<float>(64));
    });
    EXPECT_THAT(failureOf(settings),
                HasSubstr("its adapter is for the encoder encoder, not " + settings.encoder));

    std::string bytes = tiny.folder().read("model");
    const auto failureWith = [&](const std::string& model) {
        settings.model = model;
        return failureOf(settings);
    };
    EXPECT_THAT(failureWith(tiny.folder().write("cut", bytes.substr(0, bytes.size() / 2))),
                testing::AllOf(HasSubstr(tiny.path("cut")), HasSubstr("not a whole safetensors file")));
    bytes.back() ^= 1;
    EXPECT_THAT(failureWith(tiny.folder().write("altered", bytes)),
                HasSubstr("altered: the model is damaged"));
    EXPECT_THAT(failureWith(tiny.encoder() + "/model.safetensors"),
                HasSubstr("not a model that `wsdg train` made"));
    EXPECT_THAT(failureWith("statik"), HasSubstr("statik: there is no such file"));
    EXPECT_THAT(failureWith("static"), HasSubstr("static: the model was trained for another WordNet"));
}

TEST_F(TrainingTest, TheCommandCountsAndSkipsUnknownKeys) {
    std::string key = tiny.folder().read("train.gold.key.txt");
    for (int line = 0; line < 2; ++line) key.replace(key.find("%1:03"), 5, "%1:99");
    tiny.folder().write("train.gold.key.txt", key);
    const auto train = [&](const std::string& corpus, const std::string& output) {
        return test::runWsdg({"train", corpus, "-o", output, "--static", "--epochs", "1", "--dev",
                              tiny.development(), "--encoder", tiny.encoder(), "--gloss-encoder",
                              tiny.encoder()});
    };
    const auto result = train(tiny.corpus(), tiny.path("model"));
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("skipped 2 unknown keys"));
    EXPECT_EQ(test::runWsdg({"evaluate", tiny.development(), "--config", tiny.path("model.toml")}).status, 0);

    test::expectRefusal(train(tiny.corpus(), tiny.path("nowhere/model")), 1, "its folder doesn't exist");
    test::expectRefusal(train(tiny.corpus(), tiny.corpus()), 1, "won't be replaced");
    tiny.folder().write("mine.toml", "beta = 1");
    test::expectRefusal(train(tiny.corpus(), tiny.path("mine")), 1, "mine.toml: is there already");
    std::filesystem::remove(tiny.path("train.gold.key.txt"));
    EXPECT_THAT(train(tiny.corpus(), tiny.path("model")).err, HasSubstr("is its gold key beside it?"));
}

TEST_F(TrainingTest, HeldOutSentencesAreNotLearntFrom) {
    const WordNet& wordNet = resources.wordNet();
    const Corpus corpus = readCorpus(tiny.corpus(), wordNet);
    const HeldOut heldOut(std::vector<std::string>{"The river bank.", "They sat on the bank ."});
    const auto mentionsRiverBank = [&](const std::vector<TaggedPassage>& passages) {
        return std::ranges::any_of(passages, [&](const TaggedPassage& tagged) {
            return std::ranges::any_of(tagged.words, [&](const TaggedWord& word) {
                return wordNet.name(word.gold[0]) == "bank.n.02";
            });
        });
    };
    EXPECT_TRUE(mentionsRiverBank(taggedPassages(wordNet, {}, corpus.documents, {})));
    EXPECT_FALSE(mentionsRiverBank(taggedPassages(wordNet, heldOut, corpus.documents, {})));
    EXPECT_TRUE(mentionsRiverBank(examplePassages(wordNet, {}, {})));
    EXPECT_FALSE(mentionsRiverBank(examplePassages(wordNet, heldOut, {})));
}

TEST(Checkpoints, ALossThatIsNoNumberStopsTheTraining) {
    const test::TempFolder folder;
    nn::Parameter weight("weight", Matrix(1, 1), 1e-3F);
    nn::AdamW optimiser({&weight}, {.steps = 2});
    Checkpoints checkpoints(folder.path(), "recipe", optimiser);
    const CurvePoint lost{.step = 1, .steps = 2, .developmentLoss = std::numeric_limits<float>::quiet_NaN()};
    EXPECT_THAT(test::errorOf([&] { checkpoints.save(lost); }), HasSubstr("no longer a number"));
    EXPECT_TRUE(checkpoints.curve().empty());
}

}  // namespace
}  // namespace wsdg
