#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/benchmark_options.h"
#include "cli/console.h"
#include "eval/comparison.h"
#include "eval/instance_table.h"
#include "experiment/judge_run.h"
#include "experiment/systems.h"

namespace wsdg::cli {
namespace {

class CompareCommand final : public Command {
public:
    std::vector<Option> options() override {
        return benchmark_.around(
            {{"SYSTEM", &systems_,
              "Two or more of: a key file, a fetched system such as bem, first-sense, "
              "preset:NAME[,SETTING=VALUE]…",
              true},
             {"--table", &wantsTable_, "F1 by set and part of speech, as more than two systems get anyway"},
             {"--where", &conditions_,
              "Keep instances that meet a condition, as in `wsdg analyse` of the first system"},
             {"--instances", &listsInstances_,
              "List the instances that only one of two systems gets right"}});
    }

    int run(const Job& job) override {
        const bool isPair = systems_.size() == 2 && !wantsTable_;
        if (systems_.size() < 2 && !wantsTable_)
            throw UsageError("compare needs two systems, such as A.key B.key");
        if (!isPair && (listsInstances_ || !conditions_.empty())) {
            throw UsageError("--where and --instances need exactly two systems, and no --table");
        }
        Slice slice;
        std::ranges::transform(conditions_, std::back_inserter(slice), Condition::parse);
        Resources resources;
        const SharedCorpus corpus = benchmark_.corpus(resources.wordNet(job), job);
        std::vector<Judgement> judgements;
        for (const std::string& system : systems_) {
            judgements.push_back(judge(resources.wordNet(), resolveSystem(system, resources, corpus, job)));
        }
        if (isPair) {
            printPair(judgements[0], judgements[1], slice);
        } else {
            printLeaderboard(judgements);
        }
        return 0;
    }

private:
    void printPair(const Judgement& a, const Judgement& b, const Slice& slice) const {
        for (const Condition& condition : slice) requireFacet(a, condition.facet);
        const auto parts = compareByPart(a, b, slice);
        const Comparison& all = parts.front().comparison;
        const Table figures = comparisonTable(a, b, parts);
        const Table table =
            listsInstances_ ? instanceTable(std::array{&a, &b}, all.disagreements()) : figures;
        if (!benchmark_.wantsJson()) {
            benchmark_.printTable(table, {"A is " + a.name() + " and B is " + b.name() + ".",
                                          verdictOf(all, a.name(), b.name())});
            return;
        }
        nlohmann::ordered_json json = {{"a", a.name()}, {"b", b.name()}};
        json.update(toJson(figures).front());
        json.erase("part");
        json["both_right"] = all.bothRight;
        json["both_wrong"] = all.bothWrong;
        json["rows"] = toJson(table);
        printJson(json);
    }

    void printLeaderboard(const std::vector<Judgement>& judgements) const {
        std::vector<const Judgement*> systems;
        for (const Judgement& judgement : judgements) systems.push_back(&judgement);
        benchmark_.printTable(leaderboard(systems));
    }

    BenchmarkOptions benchmark_;
    std::vector<std::string> systems_;
    std::vector<std::string> conditions_;
    bool wantsTable_ = false;
    bool listsInstances_ = false;
};

}  // namespace

std::unique_ptr<Command> compareCommand() {
    return std::make_unique<CompareCommand>();
}

}  // namespace wsdg::cli
