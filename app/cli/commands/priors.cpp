#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "cli/benchmark_options.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "cli/workspace_options.h"
#include "experiment/prior_experiment.h"
#include "experiment/training_data.h"

namespace wsdg::cli {
namespace {

class PriorsCommand final : public Command {
public:
    std::vector<Option> options() override {
        return engine_.after(workspace_.after(benchmark_.around(
            {{"--counts", &counts_, "NAME=FILE: one more prior, from lines of a sense key and its count"},
             {"--tagged", &tagged_, "A sense-tagged corpus whose counts join V"},
             {"--both-softmax", &wantsBoth_, "Try each prior with and without the paper's softmax"},
             {"--mix", &mix_,
              "FROM,TO: mixtures on the way from one prior to another, instead of the priors"},
             {"--lemma", &lemma_,
              "Show the distribution of a lemma such as bank.n under each prior; plays no game"}})));
    }

    int run(const Job& job) override {
        // A trained model has SemCor's counts inside it, where no prior can replace them.
        const Configuration configuration = engine_.configuration("wordnet");
        const Settings& settings = configuration.settings;
        const auto ends = split(mix_, ',');
        if (!mix_.empty() && ends.size() != 2)
            throw UsageError("--mix takes two priors, such as semcor,gold");
        PriorSources sources{.taggedCorpora = tagged_};
        std::ranges::transform(counts_, std::back_inserter(sources.counts), NamedCounts::parse);

        workspace_.open();
        Resources resources;
        const WordNet& wordNet = resources.wordNet(job);
        const SharedCorpus corpus = benchmark_.corpus(wordNet, job);
        if (isTrainedOn(settings, *corpus)) printMessage(trainingDataWarning);
        auto priors = gatherPriors(resources, *corpus, settings, sources, job);
        if (!mix_.empty()) priors = mixturesOf(findPrior(priors, ends[0]), findPrior(priors, ends[1]));
        if (wantsBoth_) priors = withAndWithoutSoftmax(priors);
        const Table table =
            lemma_.empty() ? priorTable(scorePriors(Engine(resources, settings, job), *corpus, priors, job))
                           : lemmaTable(wordNet, *corpus, priors, parseEntry(wordNet, lemma_));
        benchmark_.printTable(table,
                              {lemma_.empty() ? std::string(priorTableLegend) : "Shares are in percent."});
        if (!workspace_.isOpen()) return 0;
        for (const NamedPrior& prior : priors) {
            workspace_.save(playWithPrior(resources, corpus, configuration, prior, job), wordNet, job);
        }
        return 0;
    }

private:
    EngineOptions engine_;
    WorkspaceOptions workspace_;
    BenchmarkOptions benchmark_;
    std::vector<std::string> counts_;
    std::vector<std::string> tagged_;
    std::string mix_;
    std::string lemma_;
    bool wantsBoth_ = false;
};

}  // namespace

std::unique_ptr<Command> priorsCommand() {
    return std::make_unique<PriorsCommand>();
}

}  // namespace wsdg::cli
