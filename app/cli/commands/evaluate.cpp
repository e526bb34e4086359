#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/parallel.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "cli/workspace_options.h"
#include "corpus/corpus_files.h"
#include "eval/reliability.h"
#include "eval/score_report.h"
#include "experiment/judge_run.h"
#include "experiment/training_data.h"

namespace wsdg::cli {
namespace {

class EvaluateCommand final : public Command {
public:
    std::vector<Option> options() override {
        return engine_.after(workspace_.after(
            {{"CORPUS", &corpus_,
              "A .data.xml with its .gold.key.txt beside it, a fetched set, sample or builtin", true},
             {"--gold", &gold_, "The gold key, if it isn't beside the corpus"},
             {"--answers", &answers_, "A key file to score instead of a fresh run"},
             {"--json", &json_, "Print the figures as JSON"}}));
    }

    int run(const Job& job) override {
        const Configuration configuration = engine_.configuration();
        configuration.noteIdleChanges();
        workspace_.open();
        Resources resources;
        const WordNet& wordNet = resources.wordNet(job);
        const SharedCorpus corpus =
            resolveCorpus(corpus_, wordNet, job, gold_.empty() ? std::nullopt : std::optional(gold_));
        if (!hasGold(*corpus))
            throw Error(goldKeyBeside(corpus_).string(), "no gold key here; name one with --gold");
        Run run = answers_.empty() ? playRun(resources, corpus, configuration, job)
                                   : importRun(wordNet, corpus, answers_, job);
        if (run.isOracle) printMessage("these answers are an oracle's, made from the gold ones");
        if (run.configuration && isTrainedOn(run.configuration->settings, *corpus))
            printMessage(trainingDataWarning);
        const auto [reliability, scores] = bothOf(
            job, [&] { return reliabilityOf(judge(wordNet, run)); },
            [&] { return std::pair(evaluate(run), evaluateFirstSenses(*corpus, wordNet)); });
        const auto& [evaluation, baseline] = scores;
        if (json_) {
            auto json = scoreJson(evaluation);
            json["unseen"] = {{"instances", reliability.unseenInstances},
                              {"recall", reliability.unseenRecall}};
            if (reliability.calibrationError) json["calibration_error"] = *reliability.calibrationError;
            printJson(json);
        } else {
            print(toText(scoreTable(evaluation, baseline)));
            print(fmt::format("\nSenses that SemCor never shows: {:.1f} % of {} right.\n",
                              reliability.unseenRecall, reliability.unseenInstances));
            if (reliability.calibrationError)
                print(fmt::format("Expected calibration error: {:.3f}.\n", *reliability.calibrationError));
        }
        workspace_.save(std::move(run), wordNet, job);
        return 0;
    }

private:
    EngineOptions engine_;
    WorkspaceOptions workspace_;
    std::string corpus_;
    std::string gold_;
    std::string answers_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> evaluateCommand() {
    return std::make_unique<EvaluateCommand>();
}

}  // namespace wsdg::cli
