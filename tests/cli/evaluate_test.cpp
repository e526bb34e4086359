#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "support/program.h"
#include "support/support.h"

namespace wsdg::test {
namespace {

std::string sampleCorpus() {
    return resourcePath("sample/sample.data.xml");
}

nlohmann::json evaluateAll(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"evaluate", publicData("wsd/ALL/ALL.data.xml"), "--json"});
    const ProgramResult result = runWsdg(arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

void expectSetScores(const nlohmann::json& figures, const std::array<double, 5>& expected) {
    const std::array sets = {"senseval2", "senseval3", "semeval2007", "semeval2013", "semeval2015"};
    for (std::size_t set = 0; set < sets.size(); ++set) {
        EXPECT_NEAR(figures["sets"][sets[set]]["f1"], expected[set], 0.0501) << sets[set];
    }
}

}  // namespace

TEST(Evaluate, WithNoGameGivesTheFirstSenseBaseline) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto figures = evaluateAll({"--preset", "wordnet", "--set", "iterations=0"});
    EXPECT_NEAR(figures["f1"], 65.2, 0.05);
    expectSetScores(figures, {66.8, 66.2, 55.2, 63.0, 67.8});
}

TEST(Evaluate, ScoresPublishedSystemsAsTheOfficialScorerDoes) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::vector<std::tuple<std::string, double, std::array<double, 5>>> systems = {
        {"esc", 80.68, {81.7, 77.8, 76.0, 82.2, 83.2}},
        {"bem", 78.97, {79.4, 77.4, 74.5, 79.7, 81.7}},
        {"ewiser", 78.33, {78.9, 78.4, 71.0, 78.9, 79.3}},
        {"ares", 77.91, {78.0, 77.1, 71.0, 77.3, 83.2}},
        {"glossbert", 76.92, {77.7, 75.9, 72.1, 76.8, 79.3}},
        {"generationary", 76.29, {77.8, 73.7, 68.8, 78.3, 77.6}},
        {"lmms", 75.43, {76.3, 75.6, 68.1, 75.1, 77.0}},
        {"syntagrank", 71.67, {71.6, 72.0, 59.3, 72.3, 75.8}}};
    for (const auto& [name, all, sets] : systems) {
        SCOPED_TRACE(name);
        const auto figures =
            evaluateAll({"--answers", publicData("predictions/" + name + "-predictions.key.txt")});
        EXPECT_NEAR(figures["f1"], all, 0.005);
        expectSetScores(figures, sets);
    }
}

TEST(Evaluate, ThePresetsKeepTheirAccuracy) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_NEAR(evaluateAll({"--preset", "paper"})["f1"], 67.3, 0.6);
    EXPECT_GE(evaluateAll({"--preset", "wordnet"})["f1"], 69);
}

TEST(Evaluate, PrintsATableOfTheSample) {
    const ProgramResult result = runWsdg({"evaluate", "--set", "iterations=3", sampleCorpus()});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, testing::ContainsRegex("Precision +Recall +F1 +First sense\n(.*\n)*all +285 "));
}

TEST(Evaluate, SaysThatAChangeHasNoEffect) {
    const ProgramResult result = runWsdg({"evaluate", "sample", "--set", "word-vectors=lsa"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, testing::HasSubstr("word-vectors has no effect"));
    // Its geometric prior reads this, whatever the setting `prior`.
    EXPECT_THAT(runWsdg({"priors", "sample", "--set", "geometric-p=0.9"}).err,
                testing::Not(testing::HasSubstr("no effect")));
}

TEST(Evaluate, ScoresJoinedKeyFilesAndNamesAnAnswerToNoInstance) {
    const TempFolder folder;
    const std::string word = "<instance id='@' lemma='river' pos='NOUN'>river</instance>";
    const std::string corpus =
        folder.write("c.data.xml", "<corpus><text><sentence>" + replaced(word, "@", "a") +
                                       replaced(word, "@", "b") + "</sentence></text></corpus>");
    folder.write("c.gold.key.txt", "a river%1:17:00::\nb river%1:17:00::\n");
    const std::string answers =
        folder.write("k", "a river%1:17:00::\n\uFEFFb river%1:17:00::\nC river%1:17:00::\n");
    const ProgramResult result = runWsdg({"evaluate", corpus, "--answers", answers, "--json"});
    EXPECT_EQ(nlohmann::json::parse(result.out)["f1"], 100);
    EXPECT_THAT(result.err, testing::ContainsRegex("k:3: .+C.+ is no instance of c; .* 1 in all"));
}

TEST(Evaluate, CountsLinesWhateverEndsThem) {
    const TempFolder folder;
    for (const char* end : {"\n", "\r\n", "\r"}) {
        const std::string corpus =
            folder.write("c.data.xml", replaced("<corpus>|<text>|</corpus>|", "|", end));
        expectRefusal(runWsdg({"evaluate", corpus}), 1, "c.data.xml:3: broken XML");
    }
}

TEST(Evaluate, RefusesBadInputInOneLine) {
    const TempFolder folder;
    const std::string broken = folder.write("broken.data.xml", "<corpus>\n<text id='d'>\n</corpus>");
    expectRefusal(runWsdg({"evaluate", broken}), 1, "broken.data.xml:3: broken XML");
    const std::string key = folder.write("a.key", "\nriver.s000.t000 river%1:99:00::\n");
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--answers", key}), 1,
                  "a.key:2: unknown sense key 'river%1:99:00::'");
    expectRefusal(runWsdg({"evaluate", sampleCorpus()}, "", {"WNSEARCHDIR=" + folder.path().string()}), 1,
                  "WordNet 3.0 is not here");
    const std::string settings = folder.write("s.toml", "beta = 3\nbetta = 4\n");
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--config", settings}), 1,
                  "s.toml:2: unknown setting 'betta'");
}

TEST(Evaluate, RefusesAWrongCommandLineInOneLine) {
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--set", "iteration=1"}), 2,
                  "did you mean 'iterations'");
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--set", "beta=nan"}), 2,
                  "takes a number from 0 to 1000");
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--preset", "best"}), 2, "unknown preset 'best'");
    expectRefusal(runWsdg({"evaluate", sampleCorpus(), "--threads", "0"}), 2, "--threads");
    expectRefusal(runWsdg({"evaluate"}), 2, "CORPUS is required");
    expectRefusal(runWsdg({}), 2, "name a command");
}

}  // namespace wsdg::test
