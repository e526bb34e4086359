#include "bridge/work_queue.h"

#include <chrono>
#include <utility>

namespace wsdg::ui {

WorkQueue::WorkQueue(Jobs& jobs, QString title) : jobs_(jobs), title_(std::move(title)), waiter_(jobs) {}

WorkQueue::~WorkQueue() {
    if (newest_.valid()) newest_.wait();
}

void WorkQueue::post(const Action& work, const Action& done, const OnFailure& failed) {
    ++unfinished_;
    Action task = [this, work, done, failed] {
        Action next = done;
        try {
            work();
        } catch (const std::exception& error) {
            next = [this, failed, message = QString(error.what())] {
                if (failed) return failed(message);
                emit jobs_.failed(message);
            };
        }
        mailbox_.post([this, next] {
            --unfinished_;
            if (next) next();
            actIfIdle();
        });
    };
    newest_ = std::async(std::launch::async, [task = std::move(task), before = newest_]() mutable {
        // Both are let go, or the future would keep them.
        if (before.valid()) std::exchange(before, {}).wait();
        std::exchange(task, {})();
    });
    const auto wait = [newest = newest_](const Job& job) {
        while (newest.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout)
            job.throwIfCancelled();
        return true;
    };
    waiter_.run(title_, wait, [](bool) {});
}

void WorkQueue::whenIdle(const Action& action) {
    whenIdle_.push_back(action);
    actIfIdle();
}

void WorkQueue::finish() {
    while (unfinished_ > 0) {
        newest_.wait();
        mailbox_.deliver();
    }
}

void WorkQueue::actIfIdle() {
    while (unfinished_ == 0 && !whenIdle_.empty()) {
        const Action action = std::move(whenIdle_.front());
        whenIdle_.pop_front();
        action();
    }
}

}  // namespace wsdg::ui
