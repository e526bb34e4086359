#include "nn/quantiser.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "math/simd.h"
#include "nn/lanes.h"

namespace wsdg::nn {
namespace {

/// Mixes whole vectors, for as long as their number halves.
WSDG_SIMD void rotateRow(const float* row, const float* signs, std::size_t length, float* rotated) {
    const auto* given = reinterpret_cast<const Lanes*>(row);
    const auto* sign = reinterpret_cast<const Lanes*>(signs);
    auto* x = reinterpret_cast<Lanes*>(rotated);
    const std::size_t count = length / laneCount;
    std::size_t gap = count / 2;
    for (std::size_t i = 0; i < gap; ++i) {
        const Lanes a = given[i] * sign[i];
        const Lanes b = given[i + gap] * sign[i + gap];
        x[i] = a + b;
        x[i + gap] = a - b;
    }
    // Two rounds in one pass.
    while (gap % 4 == 0) {
        gap /= 4;
        for (std::size_t start = 0; start < count; start += 4 * gap) {
            for (Lanes* at = x + start; at < x + start + gap; ++at) {
                const Lanes a = at[0] + at[gap];
                const Lanes b = at[0] - at[gap];
                const Lanes c = at[2 * gap] + at[3 * gap];
                const Lanes d = at[2 * gap] - at[3 * gap];
                at[0] = a + c;
                at[gap] = b + d;
                at[2 * gap] = a - c;
                at[3 * gap] = b - d;
            }
        }
    }
}

/// The smallest step that keeps the row in range.
WSDG_SIMD float stepFor(const float* row, std::size_t length, QuantisedRange range) {
    const auto* x = reinterpret_cast<const Lanes*>(row);
    Lanes peak = {};
    Lanes strand = {};
    for (const Lanes* end = x + length / laneCount; x < end;) {
        Lanes sum = {};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < chunkLength / laneCount; ++i, ++x) {
            const Lanes square = *x * *x;
            peak = square > peak ? square : peak;
            sum += square;
        }
        sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
        sum += __builtin_shufflevector(sum, sum, 1, 0, 3, 2, 5, 4, 7, 6);
        strand = sum > strand ? sum : strand;
    }
    const Lanes byPeak = peak / (range.largest * range.largest);
    const Lanes byStrand = strand / (range.strandLength * range.strandLength);
    const Lanes squares = byPeak > byStrand ? byPeak : byStrand;
    float largest = 0;
    for (std::size_t lane = 0; lane < laneCount; ++lane) largest = std::max(largest, float{squares[lane]});
    return std::sqrt(largest);
}

WSDG_SIMD void roundToBytes(const float* row, std::size_t length, float factor, std::uint8_t* bytes) {
#pragma omp simd
    for (std::size_t i = 0; i < length; ++i) {
        bytes[i] =
            static_cast<std::uint8_t>(std::bit_cast<int>(row[i] * factor + (roundingShift + zeroByte)));
    }
}

}  // namespace

Quantiser::Quantiser(std::size_t length) : signs_(length) {
    const int rounds = 1 + (std::countr_zero(length / laneCount) - 1) / 2 * 2;
    const float size = 1 / std::sqrt(static_cast<float>(1 << rounds));
    std::mt19937 random(1);
    for (float& sign : signs_) sign = random() % 2 == 0 ? size : -size;
}

float Quantiser::quantise(std::span<const float> row, QuantisedRange range, std::span<float> scratch,
                          std::uint8_t* bytes) const {
    rotateRow(row.data(), signs_.data(), row.size(), scratch.data());
    const float step = stepFor(scratch.data(), row.size(), range);
    roundToBytes(scratch.data(), row.size(), step > 0 ? 1 / step : 0, bytes);
    return step;
}

}  // namespace wsdg::nn
