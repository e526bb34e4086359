#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "align/task.h"
#include "base/job.h"
#include "math/matrix.h"

namespace wsdg::align {

/// Named numbers for each pair of a task. Features whose names agree up to a colon are explained together.
class FeatureTable {
public:
    explicit FeatureTable(std::size_t pairs) : pairs_(pairs) {}

    /// Zeros, which stay where they are as the table grows.
    std::span<float> add(std::string name);
    /// Adds a number of each of a pair's two senses.
    void addOfSenses(const std::string& name, std::span<const float> values, const Task& task);
    /// Adds a similarity, with each pair's rank and margin among the pairs that share a sense with it.
    void addWithStanding(const std::string& name, std::span<const float> similarity, const Task& task,
                         const Job& job);

    const std::vector<std::string>& names() const { return names_; }
    /// Only the features that the test passes.
    template <class Test>
    void keepIf(Test test) {
        for (auto index = std::ssize(names_); index-- > 0;) {
            if (test(names_[index])) continue;
            names_.erase(names_.begin() + index);
            columns_.erase(columns_.begin() + index);
        }
    }
    /// A row for each pair.
    Matrix matrix(const Job& job) const;
    void copyTo(MatrixSpan rows, const Job& job) const;

private:
    std::size_t pairs_;
    std::vector<std::string> names_;
    std::deque<std::vector<float>> columns_;
};

}  // namespace wsdg::align
