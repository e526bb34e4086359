#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "math/matrix.h"

namespace wsdg::nn {

/// Exact dot products of quantised rows and weights, for processors with AVX2 but no VNNI. A general
/// kernel must widen every product to 32 bits; the quantiser's bounds let this one add up a whole
/// strand in 16, which halves the multiplications.
class Avx2Product {
public:
    static bool suits(std::size_t outputs);

    /// `weights` has one row of `inputs` for each output.
    Avx2Product(std::span<const std::int8_t> weights, std::size_t inputs);

    /// `input` has as many rows as `output`, with zeroByte for 0.
    void apply(const std::uint8_t* input, MatrixSpan output) const;

private:
    std::size_t inputs_;
    Matrix panels_;  // Aligned bytes, not floats: a row for each panel of outputs.
};

}  // namespace wsdg::nn
