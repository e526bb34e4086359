#include "base/job.h"

#include <sched.h>

#include "base/error.h"

namespace wsdg {

int availableThreads() {
    // Unlike the number of cores, the affinity mask follows taskset and batch schedulers.
    static const int count = [] {
        cpu_set_t cpus;
        return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
    }();
    return count;
}

void Job::throwIfCancelled() const {
    if (stop.stop_requested()) throw Cancelled();
}

void Job::report(std::string_view stage, std::size_t done, std::size_t total) const {
    throwIfCancelled();
    if (onProgress) onProgress({std::string(stage), done, total});
}

}  // namespace wsdg
