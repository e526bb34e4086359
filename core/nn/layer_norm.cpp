#include "nn/layer_norm.h"

#include <cmath>

#include "math/simd.h"

namespace wsdg::nn {
namespace {

WSDG_SIMD void addAndNormalise(float* x, const float* update, std::size_t count, const float* gain,
                               const float* bias, float epsilon) {
    float total = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t i = 0; i < count; ++i) {
        x[i] += update[i];
        total += x[i];
    }
    const float mean = total / static_cast<float>(count);
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::size_t i = 0; i < count; ++i) squares += (x[i] - mean) * (x[i] - mean);
    const float factor = 1 / std::sqrt(squares / static_cast<float>(count) + epsilon);
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) x[i] = (x[i] - mean) * factor * gain[i] + bias[i];
}

}  // namespace

void LayerNorm::addAndApply(MatrixSpan states, MatrixView update) const {
    for (std::size_t row = 0; row < states.rows; ++row) {
        addAndNormalise(states[row].data(), update[row].data(), states.columns, gain.data(), bias.data(),
                        epsilon);
    }
}

}  // namespace wsdg::nn
