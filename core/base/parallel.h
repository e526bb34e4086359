#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "base/job.h"

namespace wsdg {

/// Calls body(0) to body(count - 1) on the job's threads. An exception stops the loop, and that of the
/// lowest index is thrown again here. A loop with a `stage` reports its progress.
void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& body,
                 std::string_view stage = {});

/// Calls body(begin, end) on runs of `blockSize`, which don't depend on the number of threads.
void parallelBlocks(std::size_t count, std::size_t blockSize, const Job& job,
                    const std::function<void(std::size_t, std::size_t)>& body);

/// What two functions return, worked out side by side.
template <class First, class Second>
auto bothOf(const Job& job, const First& first, const Second& second) {
    std::optional<decltype(first())> one;
    std::optional<decltype(second())> other;
    parallelFor(2, job, [&](std::size_t index) {
        if (index == 0) one.emplace(first());
        if (index == 1) other.emplace(second());
    });
    return std::pair(std::move(one).value(), std::move(other).value());
}

}  // namespace wsdg
