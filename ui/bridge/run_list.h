#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "bridge/open_workspace.h"

namespace wsdg::ui {

using RunId = std::int64_t;
using SharedRun = std::shared_ptr<const Run>;
/// Gives a job any run that was listed when the loader was made. Recent ones come from memory.
using RunLoader = std::function<SharedRun(RunId, const Job&)>;

/// A service: the runs of the open workspace, for every page.
class RunList : public QObject {
    Q_OBJECT

public:
    explicit RunList(Session& session);

    /// False until the workspace has first been read; changed() then follows.
    bool isListed() const { return isListed_; }
    /// Oldest first, without the deleted ones. A run that could not be saved has a negative id.
    const std::vector<RunSummary>& runs() const { return runs_; }
    /// Null if no such run is listed. Valid until changed().
    const RunSummary* find(RunId id) const;
    RunLoader loader() const;
    bool hasUnsavedRuns() const { return !unsaved_.empty(); }

    /// The run under analysis: the last one chosen, or else the newest. Nothing if there are no runs.
    std::optional<RunId> current() const { return current_; }
    void setCurrent(RunId id);

    /// Saves a finished run off the GUI thread. Once it is listed, it becomes current unless `onListed` is
    /// given, which is called instead, if `context` still lives.
    void add(Run run, const QObject* context = nullptr, const std::function<void(RunId)>& onListed = {});

    /// These can be undone.
    void describe(RunId id, const std::string& name, const std::string& notes);
    void remove(const std::vector<RunId>& ids);

signals:
    void changed();
    void currentChanged();

private:
    using Listed = std::function<void(RunId)>;

    void save(const SharedRun& run, const Listed& onListed);
    void keepUnsaved(const SharedRun& run, const QString& cause, const Listed& onListed);
    void saveUnsaved();
    /// Does `work`, reads the list again, and calls `done`.
    void change(const OpenWorkspace::Work& work, const std::function<void()>& done = {},
                const std::function<void(const QString&)>& failed = {});
    void list(std::vector<RunSummary> stored);
    void startOver(bool isCopy, const WorkspaceContents& contents);

    Session& session_;
    OpenWorkspace& workspace_;
    std::vector<RunSummary> runs_;
    std::optional<RunId> current_;
    std::map<RunId, SharedRun> unsaved_;
    RunId lastUnsavedId_ = 0;
    bool isListed_ = false;
    std::shared_ptr<Memo<Run>> recent_;
};

}  // namespace wsdg::ui
