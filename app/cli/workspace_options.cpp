#include "cli/workspace_options.h"

#include <fmt/format.h>

#include "base/error.h"
#include "cli/console.h"
#include "io/read_file.h"

namespace wsdg::cli {

std::vector<Option> WorkspaceOptions::after(std::vector<Option> others) {
    others.push_back({"--workspace", &path_, "Save the run in this workspace, which is made if need be"});
    others.push_back({"--name", &name_, "The saved run's name"});
    return others;
}

void WorkspaceOptions::open() {
    if (path_.empty() && !name_.empty()) throw UsageError("--name needs --workspace");
    checkedText(name_, "--name");
    if (!path_.empty()) workspace_.emplace(path_);
}

void WorkspaceOptions::save(Run run, const WordNet& wordNet, const Job& job) const {
    if (!workspace_) return;
    if (!name_.empty()) run.name = run.prior.empty() ? name_ : fmt::format("{}, prior {}", name_, run.prior);
    saveRun(*workspace_, run, wordNet, job);
}

void saveRun(const Workspace& workspace, const Run& run, const WordNet& wordNet, const Job& job) {
    const std::int64_t id = workspace.addOrRescue(run, wordNet, job);
    printMessage(fmt::format("saved as run {} of {}", id, workspace.path().string()));
}

}  // namespace wsdg::cli
