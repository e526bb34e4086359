#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/benchmark_options.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "cli/workspace_options.h"
#include "eval/breakdown.h"
#include "eval/instance_table.h"
#include "experiment/judge_run.h"
#include "experiment/systems.h"
#include "experiment/training_data.h"

namespace wsdg::cli {
namespace {

nlohmann::ordered_json analysisJson(const Judgement& judgement, const Breakdown& breakdown,
                                    const Table& table) {
    nlohmann::ordered_json json = {{"system", judgement.name()},
                                   {"oracle", judgement.isOracle()},
                                   {"by", infoOf(breakdown.facet).name},
                                   {"instances", breakdown.total.score.instances},
                                   {"accuracy", breakdown.total.accuracy()}};
    if (const auto fit = breakdown.facet == Facet::Rank ? fitRankCurve(breakdown) : std::nullopt) {
        json["power_law"] = {{"scale", fit->scale},
                             {"exponent", fit->exponent},
                             {"r_squared", fit->rSquared},
                             {"last_rank", fit->lastX}};
    }
    if (breakdown.facet == Facet::Confidence) json["calibration_error"] = calibrationError(breakdown);
    json["rows"] = toJson(table);
    return json;
}

class AnalyseCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<std::string> facets;
        for (const FacetInfo& info : allFacets()) facets.push_back(info.name);
        return engine_.after(workspace_.after(benchmark_.around(
            {{"--by", &by_, "What to group the instances by", false, facets},
             {"--answers", &answers_, "A key file, or any SYSTEM of `wsdg compare`, instead of a fresh run"},
             {"--where", &conditions_,
              "Keep instances that meet a condition such as pos=verb or 'polysemy>10'"},
             {"--instances", &listsInstances_, "List the instances in context instead of grouping them"}})));
    }

    int run(const Job& job) override {
        const Configuration configuration = engine_.configuration();
        configuration.noteIdleChanges();
        Slice slice;
        std::ranges::transform(conditions_, std::back_inserter(slice), Condition::parse);
        const Facet facet = findFacet(by_);
        workspace_.open();
        Resources resources;
        const SharedCorpus corpus = benchmark_.corpus(resources.wordNet(job), job);
        Run run = answers_.empty() ? playRun(resources, corpus, configuration, job)
                                   : resolveSystem(answers_, resources, corpus, job);
        if (run.configuration && isTrainedOn(run.configuration->settings, *corpus))
            printMessage(trainingDataWarning);
        const Judgement judgement = judge(resources.wordNet(), run);
        requireFacet(judgement, facet);
        for (const Condition& condition : slice) requireFacet(judgement, condition.facet);

        const Subset subset = selectInstances(judgement, slice);
        const Breakdown breakdown = breakDown(judgement, subset, facet);
        const Table table = listsInstances_ ? instanceTable(std::array{&judgement}, subset)
                                            : breakdownTable(judgement, breakdown);
        if (benchmark_.wantsJson()) {
            printJson(analysisJson(judgement, breakdown, table));
        } else {
            benchmark_.printTable(table, findingsOf(judgement, breakdown));
        }
        workspace_.save(std::move(run), resources.wordNet(), job);
        return 0;
    }

private:
    EngineOptions engine_;
    WorkspaceOptions workspace_;
    BenchmarkOptions benchmark_;
    std::string by_ = "polysemy";
    std::string answers_;
    std::vector<std::string> conditions_;
    bool listsInstances_ = false;
};

}  // namespace

std::unique_ptr<Command> analyseCommand() {
    return std::make_unique<AnalyseCommand>();
}

}  // namespace wsdg::cli
