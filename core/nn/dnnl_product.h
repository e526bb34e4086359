#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "nn/precision.h"

namespace wsdg::nn {

/// Whether the processor has instructions of its own for dot products in this precision.
bool isNative(Precision precision);

/// rows × weightsᵀ + bias on oneDNN, on the calling thread. Safe to share between threads.
class DnnlProduct {
public:
    /// Packs `weights`, one row for each entry of `bias`: signed bytes for Int8, and floats otherwise.
    DnnlProduct(Precision precision, const void* weights, std::size_t inputs, std::span<const float> bias,
                bool withGelu);
    ~DnnlProduct();

    /// `input` holds unsigned bytes for Int8, and floats otherwise. Rows have no gaps between them.
    void apply(const void* input, std::size_t rows, float* output) const;

private:
    struct Packed;
    std::unique_ptr<const Packed> packed_;
};

}  // namespace wsdg::nn
