#pragma once

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <filesystem>
#include <functional>
#include <optional>

#include "bridge/session.h"
#include "workspace/workspace.h"

namespace wsdg::ui {

/// A service: the workspace that the window is using. It starts as the one that was last in use.
class OpenWorkspace : public QObject {
    Q_OBJECT

public:
    explicit OpenWorkspace(Session& session);

    /// Nothing if not even the unnamed one could be opened.
    const std::optional<Workspace>& file() const { return file_; }
    bool isUnnamed() const;
    /// The file's stem, or "Unnamed workspace".
    QString title() const;

    /// Both throw, and then leave the present workspace in use. open() makes a file that isn't there.
    void open(const std::filesystem::path& path);
    void saveAs(const std::filesystem::path& path);

    using Work = std::function<void(const Workspace&)>;
    /// Calls `work` off the GUI thread, after all earlier work, and then `done` on the GUI thread. Unlike a
    /// job it is never dropped, not even when the window closes. Without `failed`, an error goes to the
    /// banner.
    void enqueue(const Work& work, const std::function<void()>& done = {},
                 const std::function<void(const QString&)>& failed = {});
    /// Waits for all work, and for what is to be done after it.
    void finish();

signals:
    /// Another workspace is in use, or the same one under another name.
    void replaced(bool isCopy);
    /// The file was written, perhaps by another program.
    void touched();

private:
    void use(const Workspace& workspace, bool isCopy);

    Session& session_;
    std::optional<Workspace> file_;
    QFileSystemWatcher watcher_;
    QThreadPool queue_;
    JobRunner waiter_;  // Shows the queue among the jobs.
};

}  // namespace wsdg::ui
