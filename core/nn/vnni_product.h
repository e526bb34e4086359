#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "math/matrix.h"
#include "nn/rescaling.h"

namespace wsdg::nn {

/// Exact dot products of quantised rows and weights, for processors with AVX-512 and VNNI. Unlike oneDNN, it
/// rescales each row's sums by that row's own step while they are still in the first cache.
class VnniProduct {
public:
    static bool suits(std::size_t outputs);

    /// `weights` has one row of `inputs` for each output.
    VnniProduct(std::span<const std::int8_t> weights, std::size_t inputs);

    /// `input` has as many rows as `output`, with zeroByte for 0.
    void apply(const std::uint8_t* input, const Rescaling& rescaling, MatrixSpan output) const;

private:
    std::size_t inputs_;
    Matrix panels_;  // Aligned bytes, not floats: a row for each panel of outputs.
};

}  // namespace wsdg::nn
