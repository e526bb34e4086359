#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace wsdg {

struct Progress {
    std::string stage;
    std::size_t done = 0;
    std::size_t total = 0;  ///< 0 where it isn't known.
};

int availableThreads();

/// What long work needs from its caller. The default runs silently, to the end, on every core.
struct Job {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;  ///< May be called from any of the job's threads.
    int threads = availableThreads();

    void throwIfCancelled() const;
    /// Also a point at which the job can be cancelled.
    void report(std::string_view stage, std::size_t done = 0, std::size_t total = 0) const;
    /// For one item of a parallel loop: cancelled with this job, but silent and on one thread.
    Job item() const { return {.stop = stop, .threads = 1}; }
};

}  // namespace wsdg
