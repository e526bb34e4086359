#include "cli/workspace_options.h"

#include <fmt/format.h>

#include "base/error.h"
#include "cli/console.h"
#include "io/read_file.h"

namespace wsdg::cli {
namespace {

std::string rescue(const Run& run, const WordNet& wordNet, const Job& job) {
    try {
        const Workspace unnamed(Workspace::unnamedPath());
        return fmt::format("the new run is kept as run {} of {}", unnamed.add(run, wordNet, job),
                           unnamed.path().string());
    } catch (const Error&) {
        return "the new run is not saved";
    }
}

}  // namespace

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

std::int64_t saveRun(const Workspace& workspace, const Run& run, const WordNet& wordNet, const Job& job) {
    std::int64_t id = 0;
    try {
        id = workspace.add(run, wordNet, job);
    } catch (const Error& error) {
        throw Error(fmt::format("{}; {}", error.what(), rescue(run, wordNet, job)));
    }
    printMessage(fmt::format("saved as run {} of {}", id, workspace.path().string()));
    return id;
}

}  // namespace wsdg::cli
