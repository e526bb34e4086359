#include "bridge/jobs.h"

#include <algorithm>

#include "base/error.h"

namespace wsdg::ui {

void Jobs::cancelAll() {
    for (JobRunner* runner : std::vector(running_)) runner->cancel();
}

JobRunner::JobRunner(Jobs& jobs, Priority priority) : jobs_(jobs), worker_(priority) {}

JobRunner::~JobRunner() {
    std::erase(jobs_.running_, this);
}

void JobRunner::cancel() {
    if (!isBusy()) return;
    ++generation_;
    worker_.cancel();
    setBusy(false);
    emit stopped({});
}

bool JobRunner::isBusy() const {
    return std::ranges::count(jobs_.running_, this) > 0;
}

void JobRunner::start(const QString& title, Body body) {
    title_ = title;
    const Post post = [this, generation = ++generation_](std::function<void()> action) {
        mailbox_.post([this, generation, action = std::move(action)] {
            if (generation == generation_) action();
        });
    };
    const auto deliver = std::make_shared<std::function<void()>>();
    worker_.submit(
        {.run = [body = std::move(body), deliver, post](const Job& job) { *deliver = body(job, post); },
         .onEnd =
             [this, deliver, post](const std::exception_ptr& failure) {
                 post([this, deliver, failure] { finish(*deliver, failure); });
             }});
    setBusy(true);
}

void JobRunner::finish(const std::function<void()>& deliver, const std::exception_ptr& failure) {
    setBusy(false);
    try {
        if (failure) std::rethrow_exception(failure);
        deliver();
    } catch (const Cancelled&) {
        emit stopped({});
    } catch (const std::exception& error) {
        emit stopped(error.what());
        emit jobs_.failed(error.what());
    }
}

void JobRunner::setBusy(bool busy) {
    if (busy == isBusy()) return;
    if (busy) {
        jobs_.running_.push_back(this);
    } else {
        std::erase(jobs_.running_, this);
    }
    emit busyChanged(busy);
    emit jobs_.changed();
}

}  // namespace wsdg::ui
