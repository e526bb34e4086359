#include "align/feature_table.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/parallel.h"

namespace wsdg::align {
namespace {

// For each sense, the similarities of its pairs, the greatest first.
class SortedRivals {
public:
    SortedRivals(std::span<const float> similarity, const Task& task, const Job& job)
        : starts_(task.definitions.size() + 1), values_(2 * similarity.size()) {
        for (const Pair& pair : task.pairs) {
            ++starts_[pair.left + 1];
            ++starts_[pair.right + 1];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::vector<std::uint32_t> next = starts_;
        for (std::size_t index = 0; index < similarity.size(); ++index) {
            values_[next[task.pairs[index].left]++] = similarity[index];
            values_[next[task.pairs[index].right]++] = similarity[index];
        }
        parallelBlocks(task.definitions.size(), 8192, job, [&](std::size_t begin, std::size_t end) {
            for (std::size_t sense = begin; sense < end; ++sense)
                std::sort(values_.begin() + starts_[sense], values_.begin() + starts_[sense + 1],
                          std::greater());
        });
    }

    std::span<const float> of(std::uint32_t sense) const {
        return std::span(values_).subspan(starts_[sense], starts_[sense + 1] - starts_[sense]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<float> values_;
};

}  // namespace

std::span<float> FeatureTable::add(std::string name) {
    names_.push_back(std::move(name));
    return columns_.emplace_back(pairs_);
}

void FeatureTable::addOfSenses(const std::string& name, std::span<const float> values, const Task& task) {
    const auto left = add(name + ": left");
    const auto right = add(name + ": right");
    for (std::size_t index = 0; index < pairs_; ++index) {
        left[index] = values[task.pairs[index].left];
        right[index] = values[task.pairs[index].right];
    }
}

void FeatureTable::addWithStanding(const std::string& name, std::span<const float> similarity,
                                   const Task& task, const Job& job) {
    std::ranges::copy(similarity, add(name).begin());
    const SortedRivals rivals(similarity, task, job);
    for (const auto side : {&Pair::left, &Pair::right}) {
        const std::string prefix = name + (side == &Pair::left ? ": left sense's " : ": right sense's ");
        const auto rank = add(prefix + "rank");
        const auto margin = add(prefix + "margin");
        parallelBlocks(pairs_, 16384, job, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                const float value = similarity[index];
                const auto all = rivals.of(task.pairs[index].*side);
                // Pairs that tie share their ranks.
                const auto tied = std::ranges::equal_range(all, value, std::greater());
                rank[index] =
                    2.0F / static_cast<float>(2 * (tied.begin() - all.begin()) + std::ssize(tied) + 1);
                margin[index] = value - (value < all[0] ? all[0] : all.size() > 1 ? all[1] : 0);
            }
        });
    }
}

Matrix FeatureTable::matrix(const Job& job) const {
    Matrix values = Matrix::uninitialised(pairs_, columns_.size());
    copyTo(values, job);
    return values;
}

void FeatureTable::copyTo(MatrixSpan rows, const Job& job) const {
    parallelBlocks(pairs_, 64, job, [&](std::size_t begin, std::size_t end) {
        for (std::size_t column = 0; column < rows.columns; ++column) {
            const float* source = columns_[column].data();
            for (std::size_t row = begin; row < end; ++row)
                rows.data[row * rows.stride + column] = source[row];
        }
    });
}

}  // namespace wsdg::align
