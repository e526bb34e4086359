#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "io/read_file.h"
#include "support/program.h"
#include "support/support.h"

namespace wsdg {
namespace {

using testing::HasSubstr;

nlohmann::json figuresOf(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const test::ProgramResult result = test::runWsdg(arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

std::map<std::string, nlohmann::json> rowsByPrior(const nlohmann::json& figures) {
    std::map<std::string, nlohmann::json> rows;
    for (const auto& row : figures["rows"]) rows[row["prior"]] = row;
    return rows;
}

// Reads keys and WordNet's sense index as plain text, sharing no code with what it checks.
class PlainCount {
public:
    using Keys = std::map<std::string, std::set<std::string>>;

    explicit PlainCount(const std::filesystem::path& gold) : gold_(keysIn(gold)) {
        const std::string index = readText(WordNet::defaultFolder() / "index.sense", 64 * megabyte);
        for (const std::string_view line : lines(index)) {
            const auto cells = fields(line);
            rank_.emplace(cells[0], std::stoi(std::string(cells[2])));
            ++polysemy_[entryOf(std::string(cells[0]))];
        }
    }

    // Correct and wrong answers for each value.
    std::map<int, std::pair<double, double>> count(const std::filesystem::path& path, bool byRank) const {
        Keys answers = keysIn(path);
        std::map<int, std::pair<double, double>> counts;
        for (const auto& [id, gold] : gold_) {
            int rank = 1000;
            double credit = 0;
            for (const std::string& key : gold) {
                rank = std::min(rank, rank_.at(key));
                if (answers[id].contains(key)) credit += 1.0 / static_cast<double>(answers[id].size());
            }
            auto& [correct, wrong] = counts[byRank ? rank : polysemy_.at(entryOf(*gold.begin()))];
            correct += credit;
            wrong += 1 - credit;
        }
        return counts;
    }

private:
    static std::string entryOf(const std::string& key) {
        return replaced(key.substr(0, key.find('%') + 2), "%5", "%3");
    }

    static Keys keysIn(const std::filesystem::path& path) {
        Keys keys;
        const std::string text = readText(path, 64 * megabyte);
        for (const std::string_view line : lines(text)) {
            const auto cells = fields(line);
            for (std::size_t index = 1; index < cells.size(); ++index)
                keys[std::string(cells[0])].emplace(cells[index]);
        }
        return keys;
    }

    Keys gold_;
    StringMap<int> rank_;
    StringMap<int> polysemy_;
};

TEST(Analyse, AgreesWithAPlainCountOnPublishedSystems) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const PlainCount plain(test::publicData("wsd/ALL/ALL.gold.key.txt"));
    for (const std::string system :
         {"ares", "bem", "esc", "ewiser", "generationary", "glossbert", "lmms", "syntagrank"}) {
        const auto path = test::publicData("predictions/" + system + "-predictions.key.txt");
        for (const std::string by : {"rank", "polysemy"}) {
            const auto expected = plain.count(path, by == "rank");
            const auto rows = figuresOf({"analyse", "ALL", "--by", by, "--answers", path})["rows"];
            ASSERT_EQ(rows.size(), expected.size()) << system;
            for (const auto& row : rows) {
                EXPECT_NEAR(row["correct"], expected.at(row["value"]).first, 1e-3) << system << row;
                EXPECT_NEAR(row["wrong"], expected.at(row["value"]).second, 1e-3) << system << row;
            }
        }
    }
}

TEST(Analyse, AgreesWithEvaluateAndSlices) {
    EXPECT_NEAR(figuresOf({"analyse", "sample"})["accuracy"], figuresOf({"evaluate", "sample"})["recall"],
                1e-6);
    const auto rarer = figuresOf({"analyse", "sample", "--by", "pos", "--answers", "first-sense", "--where",
                                  "pos=n", "--where", "rank>1"});
    ASSERT_EQ(rarer["rows"].size(), 1);
    EXPECT_EQ(rarer["rows"][0]["value"], "noun");
    EXPECT_EQ(rarer["rows"][0]["correct"], 0);
    EXPECT_GT(rarer["rows"][0]["wrong"], 0);
}

TEST(Analyse, RefusesWhatMakesNoSense) {
    test::expectRefusal(test::runWsdg({"analyse", "sample", "--where", "verbs"}), 2, "not a condition");
    test::expectRefusal(test::runWsdg({"analyse", "sample", "--answers", "first-sense", "--by", "change"}), 1,
                        "a key file does not");
    test::expectRefusal(test::runWsdg({"analyse", "sample", "--answers", "missing.key"}), 1, "missing.key");
}

TEST(Analyse, TextStaysTextInEveryFormat) {
    const test::TempFolder folder;
    const auto corpus = folder.write("odd.data.xml", R"(<corpus lang="en"><text id="=1+1"><sentence id="s">
        <wf lemma="x" pos="X">@\input{x}%</wf><instance id="t0" lemma="bank" pos="NOUN">bank</instance>
        </sentence></text></corpus>)");
    folder.write("odd.gold.key.txt", "t0 bank%1:17:01::\n");
    const auto output = [&](const std::string& what, const std::string& format) {
        return test::runWsdg({"analyse", corpus, "--answers", "first-sense", what, "--format", format}).out;
    };
    EXPECT_THAT(output("--by=document", "csv"), HasSubstr("\n'=1+1,"));
    EXPECT_THAT(output("--instances", "csv"), HasSubstr(",'@"));
    EXPECT_THAT(output("--instances", "latex"), HasSubstr(R"(\textbackslash{}input\{x\}\%)"));
}

TEST(Compare, CountsWinsAndLossesOfPublishedSystems) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto figures =
        figuresOf({"compare", "ALL", test::publicData("predictions/bem-predictions.key.txt"), "syntagrank"});
    EXPECT_NEAR(figures["f1_a"], 78.97, 0.005);
    EXPECT_NEAR(figures["f1_b"], 71.67, 0.005);
    EXPECT_NEAR(100.0 * (figures["only_a"].get<int>() - figures["only_b"].get<int>()) / 7253,
                figures["difference"], 0.05);
    EXPECT_LT(figures["mcnemar_p"], 1e-20);
    EXPECT_EQ(figures["rows"].size(), 1 + 5 + 4);
}

TEST(Compare, NeverRanksAnOracle) {
    const auto rows = figuresOf(
        {"compare", "sample", "preset:wordnet,prior=gold+lfs", "preset:wordnet", "first-sense"})["rows"];
    EXPECT_THAT(rows[0]["system"].get<std::string>(), HasSubstr("(oracle)"));
    EXPECT_GT(rows[0]["f1"], rows[1]["f1"]);
    EXPECT_EQ(rows[1]["standing"], "best");
    test::expectRefusal(test::runWsdg({"compare", "sample", "first-sense"}), 2, "two systems");
}

TEST(Priors, ChangeNothingButThePrior) {
    for (const std::string preset : {"paper", "wordnet"}) {
        auto rows = rowsByPrior(figuresOf({"priors", "sample", "--preset", preset}));
        EXPECT_EQ(rows.size(), 7);
        for (const std::string prior : {"uniform", "semcor", "geometric"}) {
            EXPECT_EQ(rows[prior]["f1"],
                      figuresOf({"evaluate", "sample", "--preset", preset, "--set", "prior=" + prior})["f1"]);
        }
        for (const auto& [name, row] : rows) EXPECT_EQ(row["oracle"] == "oracle", name.starts_with("gold"));
    }
}

TEST(Priors, AMixtureRunsFromOnePriorToTheOther) {
    auto rows = rowsByPrior(figuresOf({"priors", "sample"}));
    const auto mixed = figuresOf({"priors", "sample", "--mix", "uniform,gold"})["rows"];
    ASSERT_EQ(mixed.size(), 11);
    EXPECT_EQ(mixed[0]["f1"], rows["uniform"]["f1"]);
    EXPECT_EQ(mixed[10]["f1"], rows["gold"]["f1"]);
    EXPECT_TRUE(mixed[0]["oracle"].is_null());
    EXPECT_EQ(mixed[1]["oracle"], "oracle");
}

TEST(Priors, TakeAUsersCountsButNoAnswers) {
    const test::TempFolder folder;
    const std::string counts = "mine=" + folder.write("counts.tsv", "bank%1:14:00::\t90\n").string();
    const auto senses = figuresOf({"priors", "sample", "--counts", counts, "--lemma", "Bank.n"})["rows"];
    EXPECT_NEAR(senses[1]["mine"], 91, 1e-3);
    EXPECT_NEAR(senses[1]["uniform"], 10, 1e-3);
    auto withItself = rowsByPrior(figuresOf({"priors", "sample", "--tagged", "sample"}));
    EXPECT_EQ(withItself["v"]["f1"], rowsByPrior(figuresOf({"priors", "sample"}))["v"]["f1"]);
    EXPECT_THAT(withItself["v"]["source"].get<std::string>(), HasSubstr("(0 tags"));
    test::expectRefusal(test::runWsdg({"priors", "sample", "--counts", counts, "--counts", counts}), 2,
                        "two counts files");
}

TEST(Priors, UseThePublishedCountsOnSemEval2013) {
    SKIP_WITHOUT_PUBLIC_DATA();
    auto rows = rowsByPrior(figuresOf(
        {"priors", test::publicData("wsd/semeval2013/semeval2013.data.xml"), "--set", "iterations=0"}));
    // Each file's most frequent sense.
    for (const auto& [name, f1] :
         {std::pair{"v", 61.44}, {"v+lfs", 54.32}, {"gold", 88.69}, {"gold+lfs", 91.30}}) {
        EXPECT_NEAR(rows[name]["f1"], f1, 0.005) << name;
    }
}

}  // namespace
}  // namespace wsdg
