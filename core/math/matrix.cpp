#include "math/matrix.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include <sys/mman.h>

namespace wsdg {

void Matrix::Free::operator()(float* data) const {
    std::free(data);
}

Matrix::Matrix(std::size_t rows, std::size_t columns) : Matrix(uninitialised(rows, columns)) {
    std::fill_n(data(), size(), 0.0F);
}

Matrix Matrix::uninitialised(std::size_t rows, std::size_t columns) {
    // With small pages, first touching a large matrix costs as much as computing it.
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    constexpr std::size_t cacheLine = 64;
    const std::size_t bytes = rows * columns * sizeof(float);
    const std::size_t alignment = bytes >= hugePage ? hugePage : cacheLine;
    const std::size_t padded = (bytes / alignment + 1) * alignment;

    Matrix matrix;
    matrix.data_.reset(static_cast<float*>(std::aligned_alloc(alignment, padded)));
    if (!matrix.data_) throw std::bad_alloc();
    if (alignment == hugePage) ::madvise(matrix.data(), padded, MADV_HUGEPAGE);
    matrix.rows_ = rows;
    matrix.columns_ = columns;
    return matrix;
}

Matrix Matrix::copyOf(MatrixView source) {
    Matrix copy = uninitialised(source.rows, source.columns);
    for (std::size_t row = 0; row < source.rows; ++row) std::ranges::copy(source[row], copy[row].begin());
    return copy;
}

void Matrix::keepColumns(std::size_t count) {
    for (std::size_t row = 1; row < rows_; ++row) {
        std::memmove(data() + row * count, data() + row * columns_, count * sizeof(float));
    }
    columns_ = count;
}

}  // namespace wsdg
