#pragma once

#include <deque>
#include <functional>
#include <future>

#include "bridge/jobs.h"

namespace wsdg::ui {

/// Does work off the GUI thread, in order. Unlike a job it is never dropped, not even when the window closes.
class WorkQueue : public QObject {
public:
    using Action = std::function<void()>;
    using OnFailure = std::function<void(const QString&)>;

    /// `title` shows among the jobs while there is work.
    WorkQueue(Jobs& jobs, QString title);
    ~WorkQueue() override;

    /// Calls `work`, and then `done` on the GUI thread. Without `failed`, an error goes to the banner.
    void post(const Action& work, const Action& done = {}, const OnFailure& failed = {});
    /// Calls `action` on the GUI thread once no work is left, which may be now.
    void whenIdle(const Action& action);
    /// Waits for all work, and for what is to be done after it.
    void finish();

private:
    void actIfIdle();

    Jobs& jobs_;
    QString title_;
    int unfinished_ = 0;
    std::deque<Action> whenIdle_;
    Mailbox mailbox_;
    std::shared_future<void> newest_;  // Each piece of work waits for the one before.
    JobRunner waiter_;
};

}  // namespace wsdg::ui
