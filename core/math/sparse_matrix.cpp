#include "math/sparse_matrix.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "math/simd.h"

namespace wsdg {

namespace {

// result = Σ weight × rows[index]
WSDG_SIMD void combineRows(std::span<const SparseEntry> weights, const MatrixView& rows,
                           std::span<float> result) {
    // The sums stay in registers, so that many rows can be on their way from memory at once.
    constexpr std::size_t width = 32;
    std::size_t column = 0;
    for (; column + width <= rows.columns; column += width) {
        Float8 first = {};
        Float8 second = {};
        Float8 third = {};
        Float8 fourth = {};
        for (const auto& [row, weight] : weights) {
            const auto* packs = reinterpret_cast<const Float8*>(rows.data + row * rows.stride + column);
            first += weight * packs[0];
            second += weight * packs[1];
            third += weight * packs[2];
            fourth += weight * packs[3];
        }
        auto* sums = reinterpret_cast<Float8*>(result.data() + column);
        sums[0] = first;
        sums[1] = second;
        sums[2] = third;
        sums[3] = fourth;
    }
    for (; column < rows.columns; ++column) {
        float sum = 0;
        for (const auto& [row, weight] : weights) sum += weight * rows.data[row * rows.stride + column];
        result[column] = sum;
    }
}

}  // namespace

void SparseMatrix::appendRow(std::span<const SparseEntry> entries) {
    const auto row = entries_.insert(entries_.end(), entries.begin(), entries.end());
    if (std::ranges::adjacent_find(entries, std::ranges::greater_equal(), &SparseEntry::index) !=
        entries.end()) {
        std::ranges::stable_sort(row, entries_.end(), {}, &SparseEntry::index);
        auto last = row;
        for (auto entry = row + 1; entry != entries_.end(); ++entry) {
            if (entry->index == last->index) {
                last->value += entry->value;
            } else {
                *++last = *entry;
            }
        }
        entries_.erase(last + 1, entries_.end());
    }
    starts_.push_back(entries_.size());
}

SparseMatrix SparseMatrix::transposed() const {
    SparseMatrix result(rows());
    result.starts_.assign(columns_ + 1, 0);
    for (const SparseEntry& entry : entries_) ++result.starts_[entry.index + 1];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.entries_.resize(entries_.size());
    std::vector<std::size_t> next = result.starts_;
    for (std::uint32_t row = 0; row < rows(); ++row) {
        for (const auto& [column, value] : (*this)[row]) result.entries_[next[column]++] = {row, value};
    }
    return result;
}

void SparseMatrix::normaliseRows() {
    for (std::size_t row = 0; row < rows(); ++row) {
        float squares = 0;
        for (const SparseEntry& entry : (*this)[row]) squares += entry.value * entry.value;
        if (squares == 0) continue;
        for (SparseEntry& entry : (*this)[row]) entry.value /= std::sqrt(squares);
    }
}

void SparseMatrix::multiply(MatrixView dense, MatrixSpan result, const Job& job) const {
    parallelBlocks(rows(), 1024, job, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) combineRows((*this)[row], dense, result[row]);
    });
}

SparseMatrix product(const SparseMatrix& a, const SparseMatrix& b) {
    SparseMatrix result(b.columns());
    std::vector<SparseEntry> entries;
    for (std::size_t row = 0; row < a.rows(); ++row) {
        entries.clear();
        for (const auto& [middle, factor] : a[row]) {
            for (const auto& [column, value] : b[middle]) entries.push_back({column, factor * value});
        }
        result.appendRow(entries);
    }
    return result;
}

}  // namespace wsdg
