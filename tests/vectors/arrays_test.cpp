#include "experiment/vector_making.h"
#include "vectors/npz.h"
#include "vectors_test.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

using Arrays = VectorsTest;

TEST_F(Arrays, ExportedGamesPlayTheSameUnderOtherSettings) {
    const std::string file = folder / "games.npz";
    exportGames(resources(), *sample(), Configuration::fromPreset("paper").settings, file, {});
    const std::vector<std::string> others = {"graph=proximity", "centring=none", "clip-payoffs=false"};
    std::vector<std::string> restored = others;
    restored.push_back("matrices=" + file);
    EXPECT_NE(play("paper", others), play("paper"));
    EXPECT_EQ(play("paper", restored), play("paper"));

    const Engine engine(resources(), {.matrices = file});
    EXPECT_THAT(test::errorOf([&] { engine.play(resources().annotator().annotate("The river bank.")); }),
                HasSubstr("has nothing for the text 'text'"));
}

TEST_F(Arrays, EvidenceDecidesAWord) {
    const Corpus corpus{.documents = {resources().annotator().annotate("The bank.")}};
    exportGames(resources(), corpus, {}, folder / "games.npz", {});
    NpzWriter writer(folder / "evidence.npz");
    writer.add("evidence_players", NpzFile(folder / "games.npz", {}).strings("0/players"));
    writer.add("evidence_senses", std::vector<std::string>{"bank.n.07"});
    writer.add("evidence", std::vector<float>{20});
    writer.commit();
    const Outcome outcome =
        Engine(resources(), {.matrices = folder / "evidence.npz"}).play(corpus.documents[0]);
    EXPECT_EQ(test::wordNet().name(outcome.answer(0)->sense), "bank.n.07");
}

TEST_F(Arrays, AGameTakesTheArraysThatNameItOrElseThoseThatNameNoPlayers) {
    const Corpus corpus{.documents = {resources().annotator().annotate("The bank.")}};
    exportGames(resources(), corpus, {}, folder / "games.npz", {});
    NpzWriter writer(folder / "both.npz");
    writer.add("any/senses", std::vector<std::string>{"bank.n.01"});
    writer.add("any/Z", Matrix(1, 1).view());
    writer.add("own/evidence_players", NpzFile(folder / "games.npz", {}).strings("0/players"));
    writer.add("own/evidence_senses", std::vector<std::string>{"bank.n.07"});
    writer.add("own/evidence", std::vector<float>{20});
    writer.commit();
    const Engine engine(resources(), {.matrices = folder / "both.npz"});
    const auto senseIn = [&](const Document& text) {
        return test::wordNet().name(engine.play(text).answer(0)->sense);
    };
    EXPECT_EQ(senseIn(corpus.documents[0]), "bank.n.07");
    EXPECT_EQ(senseIn(resources().annotator().annotate("A bank.")), "bank.n.01");
}

TEST_F(Arrays, AMatrixMustFitItsLabels) {
    NpzWriter writer(folder / "z.npz");
    writer.add("senses", std::vector<std::string>{"bank.n.01"});
    writer.add("Z", Matrix(2, 2).view());
    writer.commit();
    EXPECT_THAT(test::errorOf([&] { play("paper", {"matrices=" + (folder / "z.npz").string()}); }),
                HasSubstr("'Z' is 2 by 2, but 'senses' has 1 entries"));
}

TEST_F(Arrays, TokenVectorsComeBackAsWordVectors) {
    const std::string words =
        write("words", "river 1 0 1\nwater 1 0.2 0\nbank 1 1 0\nloan 0 1 1\nmoney 0 1 0.3\n");
    const std::string tokens = folder / "tokens.npz";
    exportTokens(resources(), *sample(), {.wordVectors = words}, true, tokens, {});
    EXPECT_EQ(play("paper", {"word-vectors=" + tokens}), play("paper", {"word-vectors=" + words}));
    EXPECT_NE(play("paper", {"word-vectors=" + tokens}), play("paper"));

    const Document other = resources().annotator().annotate("The river bank.");
    const auto vectors = resources().wordVectors({.wordVectors = tokens}, {});
    EXPECT_THAT(test::errorOf([&] { vectors->rows(other, std::vector<std::uint32_t>{0}, {}); }),
                HasSubstr("has no vectors for the text"));
}

}  // namespace
}  // namespace wsdg
