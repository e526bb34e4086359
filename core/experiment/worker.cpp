#include "experiment/worker.h"

#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace wsdg {
namespace {

// On Linux, niceness belongs to a thread, and the threads that it starts inherit it.
void giveWayToOtherThreads() {
    const auto thread = static_cast<id_t>(::gettid());
    ::setpriority(PRIO_PROCESS, thread, ::getpriority(PRIO_PROCESS, thread) + 5);
}

}  // namespace

void Worker::submit(Task task) {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    waiting_ = std::move(task);
    progress_ = {};
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    wake_.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    waiting_.reset();
}

Progress Worker::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

void Worker::serve(const std::stop_token& closing) {
    if (priority_ == Priority::Background) giveWayToOtherThreads();
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, closing, [this] { return waiting_.has_value(); })) return;
        const Task task = *std::exchange(waiting_, std::nullopt);
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        perform(task, stop);
    }
}

void Worker::perform(const Task& task, const std::stop_token& stop) {
    const Job job{.stop = stop, .onProgress = [this, stop](const Progress& progress) {
                      const std::scoped_lock lock(mutex_);
                      if (!stop.stop_requested()) progress_ = progress;
                  }};
    std::exception_ptr failure;
    try {
        task.run(job);
        job.throwIfCancelled();
    } catch (...) {
        failure = std::current_exception();
    }
    if (task.onEnd) task.onEnd(failure);
}

}  // namespace wsdg
