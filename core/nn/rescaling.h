#pragma once

#include <cstddef>

#include "nn/gelu.h"
#include "nn/linear.h"

namespace wsdg::nn {

/// Turns the exact dot products of quantised rows and weights into a layer's outputs.
struct Rescaling {
    const float* rowSteps;
    const float* weightSteps;
    const float* bias;
    Activation activation;

    /// For `count` outputs of a row, from the `first`. Inlined, so that it takes on its caller's
    /// instructions.
    template <class Sum>
    [[gnu::always_inline]] void apply(const Sum* sums, std::size_t row, std::size_t first, std::size_t count,
                                      float* outputs) const {
        const float step = rowSteps[row];
        const float* steps = weightSteps + first;
        const float* added = bias + first;
        // NOLINTNEXTLINE(bugprone-branch-clone): it doesn't look inside OpenMP loops.
        if (activation == Activation::Gelu) {
#pragma omp simd
            for (std::size_t i = 0; i < count; ++i)
                outputs[i] = gelu(static_cast<float>(sums[i]) * step * steps[i] + added[i]);
        } else {
#pragma omp simd
            for (std::size_t i = 0; i < count; ++i)
                outputs[i] = static_cast<float>(sums[i]) * step * steps[i] + added[i];
        }
    }
};

}  // namespace wsdg::nn
