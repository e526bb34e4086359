#pragma once

#include <memory>
#include <span>

#include "math/matrix.h"
#include "nn/precision.h"

namespace wsdg::nn {

enum class Activation { None, Gelu };

/// A layer with frozen weights, packed once. It works on the calling thread, and is safe to share.
class Linear {
public:
    virtual ~Linear() = default;

    /// output = activation(input × weightsᵀ + bias). Neither has gaps between its rows. In Int8, a row's
    /// result doesn't depend on the other rows, to the last bit.
    virtual void apply(MatrixView input, MatrixSpan output) const = 0;
};

/// `weights` has one row for each output, without gaps. Throws if the processor lacks the precision.
std::unique_ptr<const Linear> makeLinear(MatrixView weights, std::span<const float> bias, Precision precision,
                                         Activation activation = Activation::None);

}  // namespace wsdg::nn
