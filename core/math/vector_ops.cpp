#include "math/vector_ops.h"

#include <algorithm>
#include <cmath>

#include "math/simd.h"

namespace wsdg {

WSDG_SIMD float dot(std::span<const float> a, std::span<const float> b) {
    const auto* x = reinterpret_cast<const Float8*>(a.data());
    const auto* y = reinterpret_cast<const Float8*>(b.data());
    const std::size_t packs = a.size() / 8;
    // Four independent sums, because one would wait on each multiplication before it.
    Float8 first = {};
    Float8 second = {};
    Float8 third = {};
    Float8 fourth = {};
    std::size_t pack = 0;
    for (; pack + 4 <= packs; pack += 4) {
        first += x[pack] * y[pack];
        second += x[pack + 1] * y[pack + 1];
        third += x[pack + 2] * y[pack + 2];
        fourth += x[pack + 3] * y[pack + 3];
    }
    for (; pack < packs; ++pack) first += x[pack] * y[pack];
    float rest = 0;
    for (std::size_t i = 8 * packs; i < a.size(); ++i) rest += a[i] * b[i];
    const Float8 all = (first + second) + (third + fourth);
    return rest + (((all[0] + all[4]) + (all[1] + all[5])) + ((all[2] + all[6]) + (all[3] + all[7])));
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
