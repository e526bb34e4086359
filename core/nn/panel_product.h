#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "math/matrix.h"

namespace wsdg::nn {

/// rows × weightsᵀ + bias in floats, for processors whose widest instructions are AVX2. There oneDNN 2
/// packs the weights again for every call, which costs a third of a short batch's time.
class PanelProduct {
public:
    static bool suits(std::size_t outputs);

    /// `weights` has one row for each output.
    PanelProduct(MatrixView weights, std::span<const float> bias);

    void apply(MatrixView input, MatrixSpan output) const;

private:
    std::vector<float> bias_;
    Matrix panels_;  // In the order in which they are read: by run of inputs, then by panel of outputs.
};

}  // namespace wsdg::nn
