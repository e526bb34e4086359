#pragma once

#include <QFileSystemWatcher>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bridge/session.h"
#include "bridge/work_queue.h"
#include "workspace/workspace.h"

namespace wsdg::ui {

struct WorkspaceContents {
    std::vector<RunSummary> runs;
    std::vector<UserText> texts;
};

/// A service: the workspace that the window is using. It starts as the one that was last in use.
class OpenWorkspace : public QObject {
    Q_OBJECT

public:
    explicit OpenWorkspace(Session& session);

    /// Nothing until the first has been opened, or if not even the unnamed one could be.
    const std::optional<Workspace>& file() const { return file_; }
    bool isUnnamed() const;
    /// The file's stem, or "Unnamed workspace".
    QString title() const;

    /// Both take their turn in the queue. A failure goes to the banner, and leaves the present workspace in
    /// use. open() makes a file that isn't there.
    void open(const std::filesystem::path& path, const std::function<void()>& done = {});
    void saveAs(const std::filesystem::path& path);

    using Work = std::function<void(const Workspace&)>;
    /// As WorkQueue::post(), on the workspace that is in use now.
    void enqueue(const Work& work, const WorkQueue::Action& done = {},
                 const WorkQueue::OnFailure& failed = {});
    void whenIdle(const WorkQueue::Action& action) { queue_.whenIdle(action); }
    void finish() { queue_.finish(); }

    /// For a job: waits for the work that was queued before this call, and gives the workspace, if any.
    using Turn = std::function<std::optional<Workspace>(const Job&)>;
    Turn turn();
    /// Runs `work(file, job)` in its turn, and starts again if the workspace changes before `done(value)`.
    template <class Read, class Done>
    void read(JobRunner& runner, const QString& title, const Read& work, const Done& done) {
        runner.run(
            title, [work, file = turn()](const Job& job) { return work(file(job), job); },
            [this, &runner, title, work, done, seen = changes_](auto value) {
                if (seen != changes_) return read(runner, title, work, done);
                done(std::move(value));
            });
    }

signals:
    /// Another workspace is in use, with these contents, or the same one under another name.
    void replaced(bool isCopy, const wsdg::ui::WorkspaceContents& contents);
    /// The file was written, perhaps by another program.
    void touched();

private:
    void openLast();
    void use(const Workspace& workspace);

    Session& session_;
    std::optional<Workspace> file_;
    std::shared_ptr<std::optional<Workspace>> chosen_;  // The last that open() could read.
    std::uint64_t changes_ = 0;
    // The file as the queue sees it: work that waits behind saveAs() goes to the copy.
    std::shared_ptr<std::optional<Workspace>> target_ = std::make_shared<std::optional<Workspace>>();
    QFileSystemWatcher watcher_;
    WorkQueue queue_;
};

}  // namespace wsdg::ui
