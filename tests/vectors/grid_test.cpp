#include "base/error.h"
#include "encoder/model_files.h"
#include "experiment/grid_play.h"
#include "experiment/shared_matrices.h"
#include "experiment/vector_making.h"
#include "support/tiny_model.h"
#include "vectors_test.h"
#include "workspace/grid_results.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Grids : public VectorsTest {
protected:
    Grid read(std::string_view toml) const {
        Grid grid = readGrid(write("e.toml", toml));
        grid.check();
        return grid;
    }

    const std::string words = write("words.txt", "river 1 0 1\nwater 1 0.2 0\nbank 1 1 0\nloan 0 1 1\n");
};

TEST_F(Grids, AxesKeepTheFilesOrderAndSurviveSaving) {
    const Grid written = read(R"(preset = "paper"
        description = "Two tables."
        iterations = 7
        [grid]
        word-vectors = ["sense-mean", { label = "mine", word-vectors = "words.txt", band = "left" }]
        Beta = [1, 2.5, 4])");
    for (const Grid& grid : {written, read(toToml(written))}) {
        ASSERT_EQ(grid.cellCount(), 6);
        EXPECT_EQ(grid.description, "Two tables.");
        EXPECT_THAT(grid.labelsOf(4), ElementsAre("mine", "2.5"));
        EXPECT_THAT(
            grid.configurationOf(4).changes(),
            testing::UnorderedElementsAre("beta=2.5", "iterations=7", "band=left", "word-vectors=" + words));
    }
    Grid fixed = written;
    fixed.fix("beta = 9");
    fixed.fix("preset=wordnet");
    EXPECT_EQ(fixed.cellCount(), 2);
    EXPECT_THAT(fixed.configurationOf(0).arguments(),
                ElementsAre("--preset", "wordnet", "--set", "beta=9", "--set", "iterations=7"));
}

TEST_F(Grids, MistakesAreFoundBeforeAnyCellIsPlayed) {
    const auto refusal = [&](std::string_view toml) { return test::errorOf([&] { read(toml); }); };
    EXPECT_THAT(refusal("[grid]\nbetta = [1]"), HasSubstr("e.toml:2: unknown setting 'betta'"));
    EXPECT_THAT(refusal("[grid]\nbeta = [\n1,\n-1]"), HasSubstr("e.toml:4: the setting 'beta' takes"));
    EXPECT_THAT(refusal("[grid]\nbeta = []"), HasSubstr("no values for 'beta'"));
    EXPECT_THAT(refusal("beta = [1]\n[grid]\nbeta = [2]"), HasSubstr("varies 'beta' twice"));
    EXPECT_THAT(refusal("[grid]\nsense-vectors = ['embedded', 'nasari']"),
                HasSubstr("nasari: there is no such file"));
    EXPECT_THAT(refusal("[grid]\nsense-vectors = ['lsa']"), HasSubstr("'lsa' are word vectors"));
}

TEST_F(Grids, AStandInIsMarkedUntilTheTableIsAdded) {
    for (const std::string& name : exampleGrids()) EXPECT_NO_THROW(readGrid(name).check()) << name;
    EXPECT_EQ(readGrid("paper-beta").labelsOf(0).back(), "embedded (stand-in for sensembed)");
    addVectorFile(resources(), {"sensembed", write("s.txt", "dog.n.01 1 2\n")}, {});
    EXPECT_EQ(readGrid("paper-beta").labelsOf(0).back(), "sensembed");
    EXPECT_EQ(readGrid("paper-beta").configurationOf(0).settings.senseVectors, "sensembed");
}

TEST_F(Grids, EachCellIsWhatAFreshRunGivesAndIsPlayedOnce) {
    const Grid grid = read(R"([grid]
        preset = ["paper", "wordnet"]
        word-vectors = ["sense-mean", "words.txt"]
        sense-vectors = ["embedded", "tf-idf"]
        prior = ["semcor", "uniform"])");
    std::vector<RunSummary> runs;
    const auto missing = [&] { return missingCells(finishedCells(grid, runs, *sample(), test::wordNet())); };
    const auto keep = [&](std::size_t cell, const wsdg::Run& run) {
        EXPECT_EQ(run.key(), playRun(resources(), sample(), grid.configurationOf(cell)).key()) << run.name;
        runs.push_back(summaryOf(run));
        if (runs.size() == 3) throw Cancelled();
    };
    EXPECT_THROW(playGrid(resources(), sample(), grid, missing(), keep, {}), Cancelled);
    playGrid(resources(), sample(), grid, missing(), keep, {});
    EXPECT_EQ(runs.size(), 16);
    EXPECT_THAT(missing(), testing::IsEmpty());
    write("words.txt", "river 1 0 1\n");
    EXPECT_EQ(missing().size(), 8);
}

TEST_F(Grids, ACellIsPlayedAgainOnceItsEncoderHasChanged) {
    test::writeTinyModel(folder / "model");
    Grid grid = read("preset = 'paper'\nword-vectors = 'encoder'");
    grid.fix("encoder=" + (folder / "model").string());
    std::vector<RunSummary> runs;
    const auto missing = [&] { return missingCells(finishedCells(grid, runs, *sample(), test::wordNet())); };
    playGrid(resources(), sample(), grid, missing(),
             [&](std::size_t, const wsdg::Run& run) { runs.push_back(summaryOf(run)); }, {});
    EXPECT_EQ(runs.at(0).digests.at("encoder"), fetchModel(folder / "model").revision);
    EXPECT_THAT(missing(), testing::IsEmpty());
    const auto vectors = [&] { return resources().wordVectors(grid.configurationOf(0).settings, {}); };
    const auto before = vectors();
    EXPECT_EQ(vectors(), before);
    test::writeTinyModel(folder / "model", "roberta");
    EXPECT_THAT(missing(), ElementsAre(0));
    EXPECT_NE(vectors(), before);
}

TEST_F(Grids, ACellIsPlayedAgainOnceItsCooccurrencesHaveChanged) {
    write("corpus.txt", "The dog saw a cat.");
    const Grid grid = read("preset = 'wordnet'\ngraph = 'cooccurrence'\ncooccurrence-corpus = 'corpus.txt'");
    std::vector<RunSummary> runs;
    const auto missing = [&] { return missingCells(finishedCells(grid, runs, *sample(), test::wordNet())); };
    const auto counts = [&] { return resources().cooccurrence(grid.configurationOf(0).settings, {}); };
    playGrid(resources(), sample(), grid, missing(),
             [&](std::size_t, const wsdg::Run& run) { runs.push_back(summaryOf(run)); }, {});
    EXPECT_THAT(missing(), testing::IsEmpty());
    const auto before = counts();
    write("corpus.txt", "The dog saw a horse.");
    EXPECT_THAT(missing(), ElementsAre(0));
    EXPECT_NE(counts(), before);
}

TEST_F(Grids, CellsShareTheMatricesThatTheyHaveInCommon) {
    std::vector turns(3, Configuration::fromPreset("paper").settings);
    turns[1].wordVectors = turns[2].wordVectors = words;
    turns[2].senseVectors = "tf-idf";
    SharedMatrices shared(turns);
    std::vector<Interaction> made;
    for (const std::size_t turn : shared.order()) {
        shared.begin(turn, 300);
        made.push_back(Engine(resources(), turns[turn], {}, &shared)
                           .replay(sample()->documents[0])
                           .wordGame.game.interactions[0]);
    }
    EXPECT_EQ(made[0].payoffs, made[1].payoffs);
    EXPECT_NE(made[0].graph, made[1].graph);
    EXPECT_EQ(made[1].graph, made[2].graph);
    EXPECT_NE(made[1].payoffs, made[2].payoffs);
}

}  // namespace
}  // namespace wsdg
