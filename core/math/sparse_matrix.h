#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/job.h"
#include "math/matrix.h"

namespace wsdg {

struct SparseEntry {
    std::uint32_t index;
    float value;
};

/// Compressed rows, each sorted by column.
class SparseMatrix {
public:
    SparseMatrix() = default;
    explicit SparseMatrix(std::size_t columns) : columns_(columns) {}

    /// The entries may come in any order; those of one column are added up.
    void appendRow(std::span<const SparseEntry> entries);

    std::size_t rows() const { return starts_.size() - 1; }
    std::size_t columns() const { return columns_; }
    std::span<const SparseEntry> operator[](std::size_t row) const {
        return {entries_.data() + starts_[row], entries_.data() + starts_[row + 1]};
    }
    std::span<SparseEntry> operator[](std::size_t row) {
        return {entries_.data() + starts_[row], entries_.data() + starts_[row + 1]};
    }

    SparseMatrix transposed() const;
    void normaliseRows();
    /// result = this × dense
    void multiply(MatrixView dense, MatrixSpan result, const Job& job) const;

private:
    std::size_t columns_ = 0;
    std::vector<std::size_t> starts_ = {0};
    std::vector<SparseEntry> entries_;
};

SparseMatrix product(const SparseMatrix& a, const SparseMatrix& b);

}  // namespace wsdg
