#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "workspace/workspace.h"

namespace wsdg::cli {

/// --workspace and --name, for every command that makes runs.
class WorkspaceOptions {
public:
    /// `others`, followed by these.
    std::vector<Option> after(std::vector<Option> others);
    /// Call it before the work, so that a wrong file costs no time.
    void open();
    bool isOpen() const { return workspace_.has_value(); }
    /// Does nothing unless a workspace is open.
    void save(Run run, const WordNet& wordNet, const Job& job) const;

private:
    std::string path_;
    std::string name_;
    std::optional<Workspace> workspace_;
};

/// Saves a run, and says so.
void saveRun(const Workspace& workspace, const Run& run, const WordNet& wordNet, const Job& job);

}  // namespace wsdg::cli
