#include <limits>
#include <optional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "io/output_file.h"
#include "pairs/pair_export.h"
#include "pairs/pair_tables.h"

namespace wsdg::cli {
namespace {

/// What every command of the family does, once it has its pairs.
class PairsCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<std::string> methods;
        for (const PairMethodInfo& info : allPairMethods()) methods.push_back(info.name);
        std::vector<Option> all = inputs();
        all.insert(
            all.end(),
            {{"--method", &method_, "The method to answer with; by default the best on the fitting pairs",
              false, methods},
             {"--senses", &vectors_.senses, "The sense vectors to compare by, if not those of the games"},
             {"--words", &vectors_.words,
              "Word vectors for one more control, such as encoder or a file; may be repeated"},
             {"--sample", &sample_, "Fit on at most this many pairs"},
             {"--predictions", &predictions_, "Write one answer a line to this file"},
             {"--scores", &scores_, "Write each pair's score under every method to this CSV file"},
             {"--export", &folder_,
              "Write the sense vectors of words and sentences as .npy, into this folder"},
             {"--format", &format_, "The table's format", false, {"table", "csv", "tsv", "latex"}},
             {"--json", &json_, "Print the figures as JSON"}});
        return engine_.after(std::move(all));
    }

    int run(const Job& job) override {
        const Settings settings = engine_.configuration().settings;
        if (sample_ < static_cast<int>(fewestFittingPairs))
            throw UsageError(fmt::format("--sample takes a number from {} up", fewestFittingPairs));
        const auto method = method_.empty() ? std::nullopt : std::optional(findPairMethod(method_));
        for (const std::string& output : {predictions_, scores_}) {
            requireOwnName(output, files());
            requireOwnName(output, {engine_.file()});
        }
        std::optional<OutputFile> predictions;
        std::optional<OutputFile> scores;
        if (!predictions_.empty()) predictions.emplace(predictions_);
        if (!scores_.empty()) scores.emplace(scores_);

        Resources resources;
        PairSet set = read(resources.wordNet(job));
        const PairPlayer player(resources, set, settings, vectors_, job);
        set.thinFitting(sample_);
        if (skipsTest) set.test.clear();
        const PairResults results = runPairs(std::move(set), player, method, job);
        if (!folder_.empty()) {
            exportPairVectors(results.listedPairs(), player, method.value_or(PairMethod::Expected), folder_,
                              job);
        }
        if (predictions) predictions->write(predictionsText(results));
        if (scores) scores->write(toCsv(scoresTable(results)));
        if (predictions) predictions->commit();
        if (scores) scores->commit();
        show(results);
        return 0;
    }

protected:
    virtual std::vector<Option> inputs() = 0;
    virtual std::vector<std::string> files() const { return {}; }
    virtual PairSet read(const WordNet& wordNet) const = 0;
    virtual void show(const PairResults& results) const {
        if (json_) return printJson(methodsJson(results));
        printTable(methodsTable(results));
        if (format_ == "table") print(fmt::format("\n{}\n", fmt::join(methodsNotes(results), "\n")));
    }

    void printTable(const Table& table) const { printRows(table, json_, format_); }

    bool skipsTest = false;

private:
    EngineOptions engine_;
    PairVectors vectors_;
    std::string method_;
    int sample_ = std::numeric_limits<int>::max();
    std::string predictions_;
    std::string scores_;
    std::string folder_;
    std::string format_ = "table";
    bool json_ = false;
};

class PairTaskCommand final : public PairsCommand {
public:
    explicit PairTaskCommand(const PairTask& task) : task_(task) {}

private:
    std::vector<Option> inputs() override {
        return {{"FOLDER", &source_, "The folder with the set's files; by default the fetched set"},
                {"--development", &skipsTest, "Leave the test pairs alone, as when trying settings"}};
    }
    PairSet read(const WordNet& wordNet) const override { return task_.read(source_, wordNet); }

    const PairTask& task_;
    std::string source_;
};

class EvaluatePairsCommand final : public PairsCommand {
    std::vector<Option> inputs() override {
        return {{"FILE", &file_, "Labelled pairs, as CSV or TSV", true},
                {"--train", &train_, "Labelled pairs to fit on; without them, FILE is cross-validated"}};
    }
    std::vector<std::string> files() const override { return {file_, train_}; }
    PairSet read(const WordNet& wordNet) const override {
        if (train_.empty()) return readOwnPairs(file_, {}, wordNet);
        PairSet set = readOwnPairs(train_, file_, wordNet);
        if (!set.hasTestGold()) throw Error(file_, "has no labels; `wsdg pairs score` answers such pairs");
        return set;
    }

    std::string file_;
    std::string train_;
};

class ScorePairsCommand final : public PairsCommand {
    std::vector<Option> inputs() override {
        return {{"FILE", &file_, "Pairs of sentences, as CSV or TSV"},
                {"--text", &texts_, "A sentence, given twice in place of FILE"},
                {"--word", &word_, "The word of those two sentences to compare, rather than the wholes"},
                {"--train", &train_, "Labelled pairs to fit on, so that scores become answers"}};
    }
    std::vector<std::string> files() const override { return {file_, train_}; }
    PairSet read(const WordNet& wordNet) const override {
        const bool isTyped = !texts_.empty() || !word_.empty();
        if (isTyped ? texts_.size() != 2 || !file_.empty() : file_.empty())
            throw UsageError("name a file of pairs, or give --text twice");
        if (!isTyped) return readOwnPairs(train_, file_, wordNet);
        if (!train_.empty()) throw UsageError("--train goes with a file of pairs, not with --text");
        for (const std::string& text : {texts_[0], texts_[1], word_}) checkedText(text, "--text");
        PairSet set{.test = {typedPair(wordNet, texts_[0], texts_[1], word_)}};
        set.test.front().line = 1;
        return set;
    }
    void show(const PairResults& results) const override { printTable(pairsTable(results)); }

    std::string file_;
    std::vector<std::string> texts_;
    std::string word_;
    std::string train_;
};

}  // namespace

std::vector<CommandEntry> pairsCommands() {
    std::vector<CommandEntry> commands;
    for (const PairTask& task : pairTasks()) {
        commands.push_back({"pairs " + task.name, task.title + ". " + task.question,
                            [&task] { return std::make_unique<PairTaskCommand>(task); }});
    }
    commands.push_back({"pairs score", "Score your own pairs", makeCommand<ScorePairsCommand>});
    commands.push_back(
        {"pairs evaluate", "Try every method on your own labelled pairs", makeCommand<EvaluatePairsCommand>});
    return commands;
}

}  // namespace wsdg::cli
