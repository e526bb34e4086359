#include "bridge/work_queue.h"

#include <QCoreApplication>
#include <utility>

namespace wsdg::ui {

WorkQueue::WorkQueue(Jobs& jobs, QString title) : jobs_(jobs), title_(std::move(title)), waiter_(jobs) {
    thread_.setMaxThreadCount(1);
}

void WorkQueue::post(const Action& work, const Action& done, const OnFailure& failed) {
    ++unfinished_;
    thread_.start([this, work, done, failed] {
        Action next = done;
        try {
            work();
        } catch (const std::exception& error) {
            next = [this, failed, message = QString(error.what())] {
                if (failed) return failed(message);
                emit jobs_.failed(message);
            };
        }
        const auto end = [this, next] {
            --unfinished_;
            if (next) next();
            actIfIdle();
        };
        QMetaObject::invokeMethod(this, end, Qt::QueuedConnection);
    });
    const auto wait = [this](const Job& job) {
        while (!thread_.waitForDone(20)) job.throwIfCancelled();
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
        thread_.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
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
