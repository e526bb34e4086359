#include "math/vector_ops.h"

#include <algorithm>
#include <cmath>

#include "math/simd.h"

namespace wsdg {

WSDG_SIMD float dot(std::span<const float> a, std::span<const float> b) {
    // Four independent sums, because one would wait on each multiplication before it.
    constexpr std::size_t lanes = 8;
    const std::size_t quarter = a.size() / (4 * lanes) * lanes;
    const float* x = a.data();
    const float* y = b.data();
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
#pragma omp simd reduction(+ : first, second, third, fourth)
    for (std::size_t i = 0; i < quarter; ++i) {
        first += x[i] * y[i];
        second += x[i + quarter] * y[i + quarter];
        third += x[i + 2 * quarter] * y[i + 2 * quarter];
        fourth += x[i + 3 * quarter] * y[i + 3 * quarter];
    }
    for (std::size_t i = 4 * quarter; i < a.size(); ++i) first += x[i] * y[i];
    return first + second + third + fourth;
}

WSDG_SIMD float sum(std::span<const float> values) {
    const float* x = values.data();
    const std::size_t count = values.size();
    float total = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t i = 0; i < count; ++i) total += x[i];
    return total;
}

WSDG_SIMD void addScaled(std::span<float> target, float factor, std::span<const float> source) {
    float* y = target.data();
    const float* x = source.data();
    const std::size_t count = target.size();
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) y[i] += factor * x[i];
}

WSDG_SIMD void scale(std::span<float> values, float factor) {
    float* x = values.data();
    const std::size_t count = values.size();
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) x[i] *= factor;
}

void normalise(std::span<float> values) {
    const float length = std::sqrt(dot(values, values));
    if (length > 0) scale(values, 1 / length);
}

void normaliseRows(MatrixSpan matrix) {
    for (std::size_t row = 0; row < matrix.rows; ++row) normalise(matrix[row]);
}

void softmax(std::span<float> values) {
    const float largest = values[argmax(values)];
    float total = 0;
    for (float& value : values) total += value = std::exp(value - largest);
    for (float& value : values) value /= total;
}

std::size_t argmax(std::span<const float> values) {
    return std::ranges::max_element(values) - values.begin();
}

}  // namespace wsdg
