#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace wsdg {

/// Rows of floats that live elsewhere, `stride` apart.
template <class Float>
struct RowsOf {
    Float* data = nullptr;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::size_t stride = columns;

    std::span<Float> operator[](std::size_t row) const { return {data + row * stride, columns}; }
    RowsOf rowRange(std::size_t begin, std::size_t end) const {
        return {data + begin * stride, end - begin, columns, stride};
    }
    RowsOf columnRange(std::size_t begin, std::size_t end) const {
        return {data + begin, rows, end - begin, stride};
    }
    operator RowsOf<const float>() const  // NOLINT(google-explicit-constructor)
        requires(!std::is_const_v<Float>)
    {
        return {data, rows, columns, stride};
    }
};

using MatrixView = RowsOf<const float>;
using MatrixSpan = RowsOf<float>;

/// A row-major matrix with no gaps between its rows. It moves but doesn't copy.
class Matrix {
public:
    Matrix() = default;
    /// Filled with zeros.
    Matrix(std::size_t rows, std::size_t columns);
    static Matrix uninitialised(std::size_t rows, std::size_t columns);
    static Matrix copyOf(MatrixView source);

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    std::size_t size() const { return rows_ * columns_; }
    float* data() { return data_.get(); }
    const float* data() const { return data_.get(); }

    /// Drops the columns after the first `count`, in place.
    void keepColumns(std::size_t count);

    std::span<float> operator[](std::size_t row) { return span()[row]; }
    std::span<const float> operator[](std::size_t row) const { return view()[row]; }
    MatrixSpan span() { return {data(), rows_, columns_}; }
    MatrixView view() const { return {data(), rows_, columns_}; }
    operator MatrixSpan() & { return span(); }       // NOLINT(google-explicit-constructor)
    operator MatrixView() const& { return view(); }  // NOLINT(google-explicit-constructor)

private:
    struct Free {
        void operator()(float* data) const;
    };

    std::unique_ptr<float, Free> data_;
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
};

}  // namespace wsdg
