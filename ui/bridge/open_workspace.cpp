#include "bridge/open_workspace.h"

#include <QSettings>
#include <chrono>
#include <future>

#include "base/error.h"
#include "bridge/text.h"

namespace wsdg::ui {
namespace {

constexpr const char* lastWorkspaceKey = "files/workspace";

}  // namespace

OpenWorkspace::OpenWorkspace(Session& session)
    : session_(session), queue_(session.jobs(), "Updating the workspace") {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &OpenWorkspace::touched);
    openLast();
}

void OpenWorkspace::openLast() {
    const std::filesystem::path last = pathOf(QSettings().value(lastWorkspaceKey).toString());
    queue_.post([last, target = target_] {
        if (last.empty()) return;
        if (!std::filesystem::exists(last))
            throw Error(last.string(), "the last workspace is gone, so the unnamed one is open");
        target->emplace(last);
    });
    const auto opened = std::make_shared<std::optional<Workspace>>();
    const auto orUnnamed = [opened, target = target_] {
        if (!*target) target->emplace(Workspace::unnamedPath());
        *opened = *target;
    };
    queue_.post(orUnnamed, [this, opened] { use(**opened); });
}

bool OpenWorkspace::isUnnamed() const {
    return !file_ || file_->isUnnamed();
}

QString OpenWorkspace::title() const {
    return isUnnamed() ? "Unnamed workspace" : qt(file_->path().stem().string());
}

void OpenWorkspace::open(const std::filesystem::path& path, const std::function<void()>& done) {
    const auto opened = std::make_shared<std::optional<Workspace>>();
    const auto contents = std::make_shared<WorkspaceContents>();
    const auto load = [path, opened, contents] {
        const Workspace& workspace = opened->emplace(path);
        *contents = {workspace.runs(), workspace.texts()};
    };
    queue_.post(load, [this, opened] { chosen_ = opened; });
    // What is asked for in the meantime is about the workspace that is left, and may be a later choice.
    queue_.whenIdle([this, opened, contents, done] {
        if (chosen_ != opened) return;
        // The steps are about the runs and corrections of the workspace that is left.
        if (file_) session_.undoStack().clear();
        target_ = opened;
        ++changes_;
        use(**opened);
        emit replaced(false, *contents);
        if (done) done();
    });
}

void OpenWorkspace::saveAs(const std::filesystem::path& path) {
    if (!file_) return whenIdle([this, path] { file_ ? saveAs(path) : open(path); });
    const auto copy = std::make_shared<std::optional<Workspace>>();
    const auto write = [path, copy, target = target_] {
        target->value().copyTo(path);
        *target = copy->emplace(path);
    };
    queue_.post(write, [this, copy] {
        use(**copy);
        emit replaced(true, {});
    });
}

void OpenWorkspace::use(const Workspace& workspace) {
    const QString path = qt(workspace.path().string());
    QSettings().setValue(lastWorkspaceKey, workspace.isUnnamed() ? QString() : path);
    file_ = workspace;
    for (const QString& watched : watcher_.files()) watcher_.removePath(watched);
    watcher_.addPath(path);
}

void OpenWorkspace::enqueue(const Work& work, const WorkQueue::Action& done,
                            const WorkQueue::OnFailure& failed) {
    const auto onTarget = [work, target = target_] {
        if (!*target) throw Error("no workspace is open; choose one with File ▸ Workspace ▸ Save as");
        work(**target);
    };
    ++changes_;
    queue_.post(onTarget, done, failed);
}

OpenWorkspace::Turn OpenWorkspace::turn() {
    const auto promise = std::make_shared<std::promise<std::optional<Workspace>>>();
    Turn wait = [file = promise->get_future().share()](const Job& job) {
        while (file.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            job.throwIfCancelled();
        return file.get();
    };
    queue_.post([promise, target = target_] { promise->set_value(*target); });
    return wait;
}

}  // namespace wsdg::ui
