#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace wsdg {

void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& body,
                 std::string_view stage) {
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::exception_ptr failure;
    std::size_t failedAt = count;
    std::mutex mutex;

    const auto work = [&] {
        std::size_t index = next++;
        try {
            for (; index < count; index = next++) {
                job.throwIfCancelled();
                body(index);
                if (stage.empty()) continue;
                const std::scoped_lock lock(mutex);
                job.report(stage, ++done, count);
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            if (index > failedAt) return;
            failedAt = index;
            failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < std::min<std::size_t>(job.threads, count)) others.emplace_back(work);
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

void parallelBlocks(std::size_t count, std::size_t blockSize, const Job& job,
                    const std::function<void(std::size_t, std::size_t)>& body) {
    parallelFor((count + blockSize - 1) / blockSize, job, [&](std::size_t block) {
        body(block * blockSize, std::min(count, (block + 1) * blockSize));
    });
}

}  // namespace wsdg
