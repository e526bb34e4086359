#include "wsd/engine.h"

#include <numeric>

#include "corpus/corpus_files.h"
#include "eval/score.h"
#include "experiment/configuration.h"
#include "experiment/setting_table.h"
#include "math/vector_ops.h"
#include "support/support.h"
#include "wsd/explanation.h"
#include "wsd/windows.h"

namespace wsdg {
namespace {

Engine engineWith(std::string_view preset, const std::vector<std::string>& assignments = {}) {
    static Resources resources;
    Configuration configuration = Configuration::fromPreset(preset);
    for (const std::string& assignment : assignments) configuration.assign(assignment);
    return {resources, configuration.settings};
}

const Corpus& theSample() {
    static const Corpus corpus = readCorpus(resourcePath("sample/sample.data.xml"), test::wordNet());
    return corpus;
}

Document documentOfNouns(const std::vector<std::string>& lemmas) {
    Document document{.sentenceStarts = {0}};
    for (const std::string& lemma : lemmas) {
        const auto token = static_cast<std::uint32_t>(document.tokens.size());
        document.tokens.emplace_back();
        document.terms.push_back(
            {token, token, lemma, Pos::Noun, test::wordNet().findEntry(lemma, Pos::Noun)});
    }
    return document;
}

Profile allShares(const Document& document, const Outcome& outcome) {
    Profile shares;
    for (std::uint32_t term = 0; term < document.terms.size(); ++term)
        std::ranges::copy(outcome.shares(term), std::back_inserter(shares));
    return shares;
}

}  // namespace

TEST(Engine, ContextChoosesTheSense) {
    const Engine engine = engineWith("wordnet");
    const auto senseOfFirst = [&](const std::vector<std::string>& lemmas) {
        return engine.play(documentOfNouns(lemmas)).answer(0)->sense;
    };
    EXPECT_EQ(senseOfFirst({"bank", "river", "water"}), test::sense("bank%1:17:01::"));
    EXPECT_EQ(senseOfFirst({"bank", "salary", "loan"}), test::sense("bank%1:14:00::"));
}

TEST(Engine, AnswersDependNeitherOnThreadsNorOnBeingWatched) {
    for (const Engine& engine :
         {engineWith("wordnet"), engineWith("paper"), engineWith("paper", {"window=32"})}) {
        const auto together = engine.play(theSample(), {.threads = 3});
        for (std::size_t index = 0; index < together.size(); ++index) {
            const Document& document = theSample().documents[index];
            EXPECT_EQ(allShares(document, engine.play(document, {.threads = 1})),
                      allShares(document, together[index]));
            EXPECT_EQ(allShares(document, engine.replay(document).outcome),
                      allShares(document, together[index]));
        }
    }
}

TEST(Engine, TinyTextsStayOnTheSimplexUnderEverySetting) {
    const std::vector<std::vector<std::string>> texts = {
        {}, {"xyzzy"}, {"bank"}, {"river"}, {"bank", "bank"}, {"bank", "xyzzy", "line"}};
    for (const std::string preset : {"wordnet", "paper"}) {
        for (const std::string assignment :
             {"dynamics=replicator", "dynamics=paper", "dynamics=logit", "dynamics=best-response", "beta=0",
              "beta=1000", "half-context=0", "prior-weight=0", "prior-weight=10", "prior=geometric",
              "band=left", "band=none", "edge-threshold=1", "same-lemma-weight=100", "centring=none",
              "mention-weight=10"}) {
            const Engine engine = engineWith(preset, {assignment});
            for (const auto& lemmas : texts) {
                const Outcome outcome = engine.play(documentOfNouns(lemmas));
                for (std::uint32_t term = 0; term < lemmas.size(); ++term) {
                    ASSERT_NEAR(sum(outcome.shares(term)), lemmas[term] == "xyzzy" ? 0 : 1, 1e-5)
                        << preset << ' ' << assignment;
                }
            }
        }
    }
}

TEST(Engine, ATieGoesToTheEarlierSense) {
    for (const std::string preset : {"wordnet", "paper"}) {
        const auto answer = engineWith(preset, {"prior=uniform"}).play(documentOfNouns({"bank"})).answer(0);
        EXPECT_EQ(answer->sense, test::sense("bank%1:17:01::"));
        EXPECT_NEAR(answer->probability, 0.1, 1e-6);
    }
}

TEST(Engine, ASemCorDocumentIsTakenOutOfItsOwnPrior) {
    Document document = documentOfNouns(std::vector<std::string>(6, "bank"));  // Its counts start 25, 20.
    for (Term& term : document.terms) term.gold = {test::sense("bank%1:17:01::")};
    const Engine engine = engineWith("wordnet", {"iterations=0"});
    EXPECT_EQ(engine.play(document).answer(0)->sense, test::sense("bank%1:17:01::"));
    document.isInTagCounts = true;
    EXPECT_EQ(engine.play(document).answer(0)->sense, test::sense("bank%1:14:00::"));
}

TEST(Engine, EachWordAnswersInExactlyOneWindow) {
    for (std::size_t count = 30; count < 130; ++count) {
        std::vector<std::uint32_t> answering;
        for (const Window& window : windowsOf(documentOfNouns(std::vector<std::string>(count, "bank")),
                                              {.window = 32, .clipPayoffs = true})) {
            EXPECT_LE(window.terms.size(), 32U);
            answering.insert(answering.end(), window.terms.begin() + window.firstAnswering,
                             window.terms.begin() + window.endAnswering);
        }
        std::vector<std::uint32_t> expected(count);
        std::iota(expected.begin(), expected.end(), 0);
        ASSERT_EQ(answering, expected);
    }
}

TEST(Engine, ScoresAlikeWhenAllDocumentsAreJoined) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Corpus corpus = readCorpus(test::publicData("wsd/ALL/ALL.data.xml"), test::wordNet());
    Document joined;
    for (const Document& document : corpus.documents) {
        for (Term term : document.terms) {
            term.lastToken = term.firstToken += joined.tokens.size();
            joined.terms.push_back(term);
        }
        std::ranges::copy(document.tokens, std::back_inserter(joined.tokens));
    }
    const Engine engine = engineWith("wordnet");
    EXPECT_NEAR(scoreOf(joined, engine.play(joined)).f1(),
                evaluate(corpus, answersOf(corpus, engine.play(corpus))).all.f1(), 1);
}

TEST(Explanation, AddsUpToTheLogOddsAtEquilibrium) {
    const Replay replay = engineWith("wordnet", {"iterations=300", "tolerance=0"})
                              .replay(documentOfNouns({"bank", "money", "river", "bank"}));
    const Explanation why = explain(replay, 0, 300);
    float total = why.priorMargin + why.evidenceMargin;
    for (const Influence& neighbour : why.neighbours) total += neighbour.margin;
    EXPECT_NEAR(total, std::log(why.leaderShare / why.rivalShare), 1e-3);
}

TEST(Configuration, EveryPresetRoundTripsThroughTomlAndArguments) {
    for (const Preset& preset : allPresets()) {
        Configuration configuration = Configuration::fromPreset(preset.name);
        configuration.assign("Prior_Weight = 0.125");
        EXPECT_THAT(configuration.arguments(),
                    testing::ElementsAre("--preset", preset.name, "--set", "prior-weight=0.125"));
        EXPECT_EQ(Configuration::fromToml(configuration.toToml(), "x.toml", "paper").settings,
                  configuration.settings);
    }
}

}  // namespace wsdg
