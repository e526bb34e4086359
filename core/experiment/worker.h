#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "base/job.h"

namespace wsdg {

enum class Priority {
    Interactive,  ///< Someone is waiting for it, as for a replay.
    Background,   ///< Gives way to interactive workers, as a whole corpus should.
};

/// A thread for one kind of job, of which only the newest matters. Each kind has a worker of its own,
/// so a long job never holds up a short one.
class Worker {
public:
    struct Task {
        std::function<void(const Job&)> run;
        /// Called on the worker's thread with what `run` threw, if anything; with Cancelled for a task
        /// that was stopped. A task that is dropped before it starts hears nothing.
        std::function<void(std::exception_ptr)> onEnd;
    };

    explicit Worker(Priority priority = Priority::Interactive) : priority_(priority) {}
    /// Cancels, and waits for the running task to end.
    ~Worker() { cancel(); }

    /// Cancels the running task and takes the place of a waiting one.
    void submit(Task task);
    void cancel();
    /// What the newest task last reported.
    Progress progress() const;

private:
    void serve(const std::stop_token& closing);
    void perform(const Task& task, const std::stop_token& stop);

    Priority priority_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Task> waiting_;
    std::stop_source stop_;  // The newest task's.
    Progress progress_;
    std::jthread thread_;  // Last, so that it ends before the rest is destroyed.
};

}  // namespace wsdg
