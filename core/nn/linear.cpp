#include "nn/linear.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/error.h"
#include "math/simd.h"
#include "nn/avx2_product.h"
#include "nn/dnnl_product.h"
#include "nn/gelu.h"
#include "nn/panel_product.h"
#include "nn/quantiser.h"
#include "nn/rescaling.h"
#include "nn/vnni_product.h"

namespace wsdg::nn {
namespace {

class FloatLinear final : public Linear {
public:
    FloatLinear(MatrixView weights, std::span<const float> bias, Precision precision, Activation activation)
        : product_(precision, weights.data, weights.columns, bias, activation == Activation::Gelu) {}

    void apply(MatrixView input, MatrixSpan output) const override {
        product_.apply(input.data, input.rows, output.data);
    }

private:
    DnnlProduct product_;
};

class PanelLinear final : public Linear {
public:
    PanelLinear(MatrixView weights, std::span<const float> bias, Activation activation)
        : product_(weights, bias), activation_(activation) {}

    void apply(MatrixView input, MatrixSpan output) const override {
        product_.apply(input, output);
        if (activation_ == Activation::Gelu) applyGelu(output, output);
    }

private:
    PanelProduct product_;
    Activation activation_;
};

WSDG_SIMD void rescaleRows(const Rescaling& rescaling, MatrixSpan sums) {
    for (std::size_t row = 0; row < sums.rows; ++row)
        rescaling.apply(sums[row].data(), row, 0, sums.columns, sums[row].data());
}

/// Makes the bytes signed, and returns their sum.
WSDG_SIMD int centreBytes(std::uint8_t* bytes, std::size_t count) {
    int total = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t i = 0; i < count; ++i) {
        total += bytes[i] - zeroByte;
        bytes[i] -= zeroByte;
    }
    return total;
}

/// Each row of the weights and of the input has its own step.
class IntegerLinear final : public Linear {
public:
    IntegerLinear(MatrixView weights, std::span<const float> bias, Activation activation)
        : quantiser_(weights.columns), bias_(bias.begin(), bias.end()), activation_(activation) {
        std::vector<std::int8_t> bytes(weights.rows * weights.columns);
        std::vector<float> scratch(weights.columns);
        std::vector<float> offsets;
        for (std::size_t row = 0; row < weights.rows; ++row) {
            auto* target = reinterpret_cast<std::uint8_t*>(&bytes[row * weights.columns]);
            steps_.push_back(quantiser_.quantise(weights[row], weightRange, scratch, target));
            offsets.push_back(static_cast<float>(-zeroByte * centreBytes(target, weights.columns)));
        }
        if (VnniProduct::suits(weights.rows)) {
            vnni_.emplace(bytes, weights.columns);
        } else if (!isNative(Precision::Int8) && Avx2Product::suits(weights.rows)) {
            avx2_.emplace(bytes, weights.columns);
        } else {
            dnnl_.emplace(Precision::Int8, bytes.data(), weights.columns, offsets, false);
        }
    }

    void apply(MatrixView input, MatrixSpan output) const override {
        // Blocks whose bytes stay in the processor's second cache.
        constexpr std::size_t blockRows = 192;
        const std::size_t height = dnnl_ ? input.rows : std::min(blockRows, input.rows);
        Matrix storage = Matrix::uninitialised(height, input.columns / sizeof(float));
        auto* bytes = reinterpret_cast<std::uint8_t*>(storage.data());
        Matrix scratch = Matrix::uninitialised(1, input.columns);
        std::vector<float> steps(height);
        for (std::size_t first = 0; first < input.rows; first += height) {
            const MatrixSpan block = output.rowRange(first, std::min(input.rows, first + height));
            for (std::size_t row = 0; row < block.rows; ++row) {
                steps[row] = quantiser_.quantise(input[first + row], inputRange, scratch[0],
                                                 bytes + row * input.columns);
            }
            multiply(bytes, {steps.data(), steps_.data(), bias_.data(), activation_}, block);
        }
    }

private:
    void multiply(const std::uint8_t* bytes, const Rescaling& rescaling, MatrixSpan output) const {
        if (vnni_) return vnni_->apply(bytes, rescaling, output);
        if (avx2_) avx2_->apply(bytes, output);
        if (dnnl_) dnnl_->apply(bytes, output.rows, output.data);
        rescaleRows(rescaling, output);
    }

    Quantiser quantiser_;
    std::vector<float> steps_;
    std::vector<float> bias_;
    Activation activation_;
    std::optional<VnniProduct> vnni_;
    std::optional<Avx2Product> avx2_;
    std::optional<DnnlProduct> dnnl_;
};

}  // namespace

std::unique_ptr<const Linear> makeLinear(MatrixView weights, std::span<const float> bias, Precision precision,
                                         Activation activation) {
    if (precision == Precision::Int8) {
        if (weights.columns % chunkLength == 0)
            return std::make_unique<IntegerLinear>(weights, bias, activation);
        precision = Precision::F32;
    }
    if (!isNative(precision)) throw Error("this processor has no bf16 instructions; use int8 or f32");
    if (PanelProduct::suits(weights.rows)) return std::make_unique<PanelLinear>(weights, bias, activation);
    return std::make_unique<FloatLinear>(weights, bias, precision, activation);
}

}  // namespace wsdg::nn
