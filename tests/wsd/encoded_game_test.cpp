#include "base/error.h"
#include "base/strings.h"
#include "embed/context_vectors.h"
#include "embed/encoded_senses.h"
#include "embed/gloss_evidence.h"
#include "experiment/configuration.h"
#include "math/vector_ops.h"
#include "support/support.h"
#include "support/tiny_model.h"
#include "wsd/context_evidence.h"
#include "wsd/encoder_use.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

using testing::FloatNear;
using testing::Pointwise;

class EncodedGame : public testing::Test {
protected:
    EncodedGame() { test::writeTinyModel(folder.path()); }

    Matrix layerRows(std::string_view layers) const {
        return ContextVectors(encoder, layers).rows(document, terms, {});
    }
    Replay replay(std::string_view preset, const std::string& assignment = "iterations=5") {
        Configuration configuration = Configuration::fromPreset(preset);
        configuration.settings.encoder = configuration.settings.senseEncoder = folder.path();
        configuration.assign(assignment);
        return Engine(resources, configuration.settings).replay(document);
    }

    /// "river bank . the bank gave it up ."
    static Document twoSentences() {
        Document text{.text = "river bank . the bank gave it up .", .sentenceStarts = {0, 3}};
        for (const std::string_view word : fields(text.text)) {
            const auto begin = static_cast<std::uint32_t>(word.data() - text.text.data());
            text.tokens.push_back({begin, begin + static_cast<std::uint32_t>(word.size())});
        }
        text.terms = {{0, 0, "river"}, {1, 1, "bank"}, {4, 4, "bank"}, {5, 7, "give_up", Pos::Verb}};
        text.terms.back().isSplit = true;
        for (Term& term : text.terms) term.entry = test::wordNet().findEntry(term.lemma, term.pos);
        return text;
    }

    test::TempFolder folder;
    Resources resources;
    Document document = twoSentences();
    std::vector<std::uint32_t> terms = {0, 1, 2, 3};
    std::shared_ptr<const Encoder> encoder;

private:
    void SetUp() override { encoder = resources.encoder(folder.path(), Precision::Int8, {}); }
};

TEST_F(EncodedGame, TheLayerSettingsAgreeWithEachOther) {
    const Matrix joined = layerRows("concat");
    std::vector<float> total(64);
    for (int back = 1; back <= 4; ++back) {
        const Matrix layer = layerRows(std::to_string(-back));
        EXPECT_THAT(layer[3], Pointwise(FloatNear(1e-5F), joined[3].subspan((4 - back) * 64, 64)));
        addScaled(total, 1, layer[3]);
    }
    const Matrix summed = layerRows("sum");
    EXPECT_THAT(summed[3], Pointwise(FloatNear(1e-5F), total));
    const Matrix embedded = layerRows("embedding");
    const Matrix first = layerRows("1");
    const Matrix fifthLast = layerRows("-5");
    EXPECT_THAT(first[1], Pointwise(FloatNear(0), fifthLast[1]));
    // Both banks stand second in their sentences, so only context tells them apart.
    EXPECT_THAT(embedded[1], Pointwise(FloatNear(0), embedded[2]));
    EXPECT_THAT(first[1], testing::Not(Pointwise(FloatNear(1e-3F), first[2])));
    for (const char* wrong : {"6", "-6", "last"}) EXPECT_THROW(layerRows(wrong), UsageError);
}

TEST_F(EncodedGame, AttentionJoinsOnlyTheTermsOfOneSentence) {
    Matrix weights(4, 4);
    addAttention(*encoder, document, terms, weights, {});
    const Encoding second = sentenceAttention(*encoder, document, 1);
    EXPECT_THAT(weights[2],
                testing::ElementsAre(0, 0, 0, (second.attentionTo(1, 2) + second.attentionTo(1, 4)) / 2));
    EXPECT_GT(weights[0][1], 0);
}

TEST_F(EncodedGame, ACentroidAddsTaggedUsesToTheGloss) {
    const std::array synset = {test::wordNet().synsetOf(test::sense("bank%1:17:01::"))};
    Matrix expected = contextCentroids(test::wordNet(), encoder, {})(synset, {});
    const Matrix uses = layerRows("sum");
    addScaled(expected[0], 1, uses[1]);
    document.terms[1].gold = {test::sense("bank%1:17:01::")};
    document.terms[2].gold = {test::sense("bank%1:14:00::")};
    const Matrix centroid = contextCentroids(test::wordNet(), encoder, {.documents = {document}})(synset, {});
    EXPECT_THAT(centroid[0], Pointwise(FloatNear(1e-3F), expected[0]));
}

TEST_F(EncodedGame, PaperBertAddsAttentionToItsGraph) {
    const auto edge = [&](const std::string& band) {
        return neighbours(replay("paper-bert", "band=" + band).wordGame.game, 0);
    };
    const auto with = edge("attention");
    const auto without = edge("none");
    ASSERT_FALSE(with.empty());
    EXPECT_EQ(with[0].index, 1U);
    EXPECT_TRUE(without.empty() || without[0].value != with[0].value);
}

TEST_F(EncodedGame, EvidenceDependsOnAWordsOwnSentenceAlone) {
    const WordGame whole = replay("knowledge").wordGame;
    EXPECT_NE(whole.evidence[1], whole.game.layout.of(2, whole.evidence)[0]);
    document.terms.resize(2);
    const Profile part = replay("knowledge").wordGame.evidence;
    EXPECT_THAT(part, Pointwise(FloatNear(1e-4F), std::span(whole.evidence).first(part.size())));
    document.terms.clear();
    EXPECT_TRUE(replay("knowledge").wordGame.evidence.empty());
}

TEST(SameContextGraph, FavoursTheMoreAlikeOccurrence) {
    WordGame wordGame{.senses = {7, 8, 7, 8, 1, 7, 8}};
    for (const std::uint32_t senses : {2, 2, 1, 2}) wordGame.game.layout.addPlayer(senses);
    const std::array<float, 8> contexts = {1, 0, 0, 1, 1, 0, 1, 0};
    const auto edges =
        sameContextGraph(wordGame, {contexts.data(), 4, 2}, {.beta = 1, .sameLemmaWeight = 1})->edges(0);
    ASSERT_EQ(edges.size(), 2U);
    EXPECT_EQ(edges[1].index, 3U);
    EXPECT_NEAR(edges[0].value / edges[1].value, std::exp(-4.0), 1e-6);
}

TEST(LikeContextGraph, JoinsAlikeWordsOfOtherLemmasWithinReach) {
    WordGame wordGame;
    Matrix contexts(1200, 7);
    for (Player player = 0; player < contexts.rows(); ++player) {
        wordGame.game.layout.addPlayer(1);
        wordGame.senses.push_back(player % 2);
        contexts[player][player % 7] = 1;
    }
    const auto edges = likeContextGraph(wordGame, contexts, {}, {})->edges(639);
    ASSERT_EQ(edges.size(), 72U);
    for (std::size_t i = 0; i < edges.size(); ++i) EXPECT_EQ(edges[i].index, 142 + 14 * i);
}

TEST(SensePassage, MarksTheLemmaAndItsUsesAndOmitsHeldOutExamples) {
    const std::vector<std::string> hidden = {"they pulled the canoe up on the bank"};
    const Passage passage = sensePassage(test::wordNet(), HeldOut(hidden), test::sense("bank%1:17:01::"));
    EXPECT_THAT(passage.words, testing::Not(testing::Contains("canoe")));
    EXPECT_THAT(passage.words, testing::Contains("sloping"));
    EXPECT_THAT(passage.groups[0], testing::ElementsAre(0));
    ASSERT_EQ(passage.groups[1].size(), 1U);
    EXPECT_EQ(passage.words[passage.groups[1][0]], "bank");
}

TEST(ModelsToDownload, AreThoseInUseThatAreMissing) {
    Settings settings{.encoder = "no-one/first", .senseEncoder = "no-one/second"};
    EXPECT_THAT(modelsToDownload(settings), testing::IsEmpty());
    settings.evidence = EvidenceKind::Glosses;
    settings.senseVectors = encodedGlossesName;
    EXPECT_THAT(modelsToDownload(settings), testing::ElementsAre("no-one/first", "no-one/second"));
}

TEST(Knowledge, ReadsTheSentenceWithARealModel) {
    SKIP_WITHOUT_PUBLIC_DATA();
    Resources resources;
    Settings settings = Configuration::fromPreset("knowledge").settings;
    settings.encoder = "sentence-transformers/all-MiniLM-L6-v2";
    settings.iterations = 0;
    const Document document =
        resources.annotator().annotate("The plant needs water and sunlight to grow new leaves.");
    const auto answer = Engine(resources, settings).play(document).answer(0);
    EXPECT_EQ(test::wordNet().key(answer->sense), "plant%1:03:00::");
}

}  // namespace
}  // namespace wsdg
