#include <cmath>
#include <random>

#include "math/vector_ops.h"
#include "nn/attention.h"
#include "nn/avx2_product.h"
#include "nn/dnnl_product.h"
#include "nn/linear.h"
#include "nn/quantiser.h"
#include "nn/vnni_product.h"
#include "support/support.h"

namespace wsdg::nn {
namespace {

Matrix normalMatrix(std::size_t rows, std::size_t columns, unsigned seed, float spread = 1) {
    std::mt19937 random(seed);
    std::normal_distribution<float> normal(0, spread);
    Matrix matrix(rows, columns);
    std::generate_n(matrix.data(), matrix.size(), [&] { return normal(random); });
    return matrix;
}

/// The length of the layer's error, as a share of the length of the right result.
double relativeError(const Matrix& weights, const Matrix& input, Precision precision, Activation activation) {
    const Matrix bias = normalMatrix(1, weights.rows(), 9);
    Matrix output(input.rows(), weights.rows());
    makeLinear(weights, bias[0], precision, activation)->apply(input, output);
    double error = 0;
    double size = 0;
    for (std::size_t row = 0; row < input.rows(); ++row) {
        for (std::size_t column = 0; column < weights.rows(); ++column) {
            double right = dot(input[row], weights[column]) + bias[0][column];
            if (activation == Activation::Gelu) right *= (1 + std::erf(right / std::sqrt(2.0))) / 2;
            error += std::pow(output[row][column] - right, 2);
            size += right * right;
        }
    }
    return std::sqrt(error / size);
}

TEST(Linear, MatchesTheDefinitionInEachPrecision) {
    for (const auto [rows, inputs, outputs] : {std::array{1, 64, 16},
                                               {7, 384, 48},
                                               {101, 256, 32},
                                               {13, 128, 21},
                                               {5, 50, 30},
                                               {200, 600, 32},
                                               {197, 576, 16},
                                               {1, 64, 64},
                                               {199, 192, 128}}) {
        const Matrix weights = normalMatrix(outputs, inputs, 1, 0.1F);
        const Matrix input = normalMatrix(rows, inputs, 2);
        for (const Activation activation : {Activation::None, Activation::Gelu}) {
            EXPECT_LT(relativeError(weights, input, Precision::F32, activation), 1e-5);
            EXPECT_LT(relativeError(weights, input, Precision::Int8, activation), 0.025);
            if (!isNative(Precision::Bf16)) continue;
            EXPECT_LT(relativeError(weights, input, Precision::Bf16, activation), 0.01);
        }
    }
}

TEST(Linear, RefusesBf16WhereItWouldBeEmulated) {
    const Matrix weights(16, 64);
    EXPECT_THAT(test::errorOf([&] { makeLinear(weights, weights[0].first(16), Precision::Bf16); }),
                testing::HasSubstr(isNative(Precision::Bf16) ? "no error" : "use int8 or f32"));
}

TEST(Linear, HugeActivationsDontDrownTheRestInInt8) {
    Matrix weights = normalMatrix(32, 768, 1);
    Matrix input = normalMatrix(20, 768, 2);
    for (std::size_t row = 0; row < input.rows(); ++row) input[row][308] = 60;
    for (std::size_t row = 0; row < weights.rows(); ++row) weights[row][308] = 0;
    // Without the rotation, the step would be 60 / 127 and the error 0.14.
    EXPECT_LT(relativeError(weights, input, Precision::Int8, Activation::None), 0.06);
}

TEST(Linear, Int8SumsDontOverflowWhenInputsEqualWeights) {
    Matrix weights = normalMatrix(64, 192, 3);
    std::ranges::fill(weights[0], 1);
    std::ranges::fill(weights[1], 0);
    Matrix input = Matrix::copyOf(weights);
    for (std::size_t row = 0; row < input.rows(); row += 2) scale(input[row], -1);
    EXPECT_LT(relativeError(weights, input, Precision::Int8, Activation::None), 0.02);
}

TEST(Linear, AllIntegerKernelsAreExactAtTheQuantisersBounds) {
    constexpr std::size_t length = 128;
    constexpr std::size_t count = 64;
    const Matrix rows = normalMatrix(count, length, 4);
    const Quantiser quantiser(length);
    std::vector<float> scratch(length);
    std::vector<std::uint8_t> input(count * length);
    std::vector<std::uint8_t> bytes(count * length);
    for (std::size_t row = 0; row < count; ++row) {
        quantiser.quantise(rows[row], inputRange, scratch, &input[row * length]);
        quantiser.quantise(rows[row], weightRange, scratch, &bytes[row * length]);
    }
    std::vector<std::int8_t> weights;
    std::vector<float> offsets(count);
    std::vector<float> exact(count * count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const int weight = weights.emplace_back(bytes[i] - zeroByte);
        offsets[i / length] -= static_cast<float>(zeroByte * weight);
        for (std::size_t row = 0; row < count; ++row) {
            exact[row * count + i / length] +=
                static_cast<float>((input[row * length + i % length] - zeroByte) * weight);
        }
    }
    std::vector<float> sums(count * count);
    DnnlProduct(Precision::Int8, weights.data(), length, offsets, false)
        .apply(input.data(), count, sums.data());
    EXPECT_EQ(sums, exact);
    if (!Avx2Product::suits(count)) return;
    std::ranges::fill(sums, 0);
    Avx2Product(weights, length).apply(input.data(), {sums.data(), count, count});
    EXPECT_EQ(sums, exact);
    if (!VnniProduct::suits(count)) return;
    std::ranges::fill(sums, 0);
    const std::vector<float> ones(count, 1);
    const std::vector<float> zeros(count);
    VnniProduct(weights, length)
        .apply(input.data(), {ones.data(), ones.data(), zeros.data(), Activation::None},
               {sums.data(), count, count});
    EXPECT_EQ(sums, exact);
}

TEST(Attention, MatchesTheDefinition) {
    constexpr std::size_t size = 24;
    constexpr std::size_t width = 2 * size;
    for (const std::size_t length : {1, 8, 9, 16, 19, 45}) {
        const Matrix given = normalMatrix(length, 3 * width, 5, 3);
        Matrix output(length, width);
        Matrix mean(length, length);
        attend(given, 2, output, mean);
        for (std::size_t i = 0; i < 2 * length; ++i) {
            const std::size_t query = i / 2;
            const std::size_t column = i % 2 * size;
            std::vector<float> weights(length);
            for (std::size_t key = 0; key < length; ++key) {
                weights[key] =
                    dot(given[query].subspan(column, size), given[key].subspan(width + column, size)) /
                    std::sqrt(float{size});
            }
            softmax(weights);
            addScaled(mean[query], -0.5F, weights);
            for (std::size_t key = 0; key < length; ++key) {
                addScaled(output[query].subspan(column, size), -weights[key],
                          given[key].subspan(2 * width + column, size));
            }
        }
        EXPECT_THAT(std::vector(mean.data(), mean.data() + mean.size()),
                    testing::Each(testing::FloatNear(0, 1e-5F)));
        EXPECT_THAT(std::vector(output.data(), output.data() + output.size()),
                    testing::Each(testing::FloatNear(0, 1e-4F)));
    }
}

}  // namespace
}  // namespace wsdg::nn
