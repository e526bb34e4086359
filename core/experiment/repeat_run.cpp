#include "experiment/repeat_run.h"

#include <fmt/format.h>

#include "base/error.h"
#include "experiment/judge_run.h"
#include "experiment/prior_experiment.h"

namespace wsdg {

Run repeatRun(Resources& resources, const Run& run, const Job& job) {
    if (!run.configuration) {
        throw Error(inQuotes(run.name), "holds the answers of another program, so it can't be repeated");
    }
    Run again = playWithPriorNamed(resources, run.corpus, *run.configuration, run.prior, job);
    again.name = run.name;
    return again;
}

std::string verdictOnRepeat(const Run& before, const Run& again) {
    std::size_t changed = 0;
    for (std::size_t index = 0; index < before.answers.size(); ++index) {
        changed += before.answers[index].senses != again.answers[index].senses ? 1 : 0;
    }
    if (changed == 0) return fmt::format("All {} answers are the same as before.", before.answers.size());
    std::string verdict = fmt::format("{} of {} answers have changed.", changed, before.answers.size());
    for (const auto& row : differencesOf(before, again).rows) {
        verdict += fmt::format(" The {} differs.", cellText(row.front(), {}));
    }
    return verdict;
}

}  // namespace wsdg
