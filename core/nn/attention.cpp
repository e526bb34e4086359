#include "nn/attention.h"

#include <algorithm>
#include <cmath>

#include "math/simd.h"
#include "nn/lanes.h"

// Sentences are too short for a general matrix product to pay. Here each lane works on its own query,
// so that nothing is summed across lanes and keys need no padding.
namespace wsdg::nn {
namespace {

/// sums[i] = Σ_j factors[i × outerStride + j × innerStride] × terms[j]. `sums` has room for whole groups.
WSDG_SIMD void combineLanes(const float* factors, std::size_t outer, std::size_t outerStride,
                            std::size_t inner, std::size_t innerStride, const Lanes* terms, Lanes* sums) {
    constexpr std::size_t group = laneCount;
    for (std::size_t first = 0; first < outer; first += group) {
        const float* rows[group];
        Lanes totals[group];
#pragma GCC unroll 8
        for (std::size_t i = 0; i < group; ++i) {
            rows[i] = factors + std::min(first + i, outer - 1) * outerStride;
            totals[i] = Lanes{};
        }
        for (std::size_t j = 0; j < inner; ++j) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < group; ++i) totals[i] += rows[i][j * innerStride] * terms[j];
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < group; ++i) sums[first + i] = totals[i];
    }
}

/// The softmax of scores that are logarithms to base 2.
WSDG_SIMD void softmaxLanes(Lanes* scores, std::size_t count) {
    constexpr int mantissaBits = 23;
    const Lanes lowest = Lanes{} - 60;
    Lanes largest = scores[0];
    for (std::size_t i = 1; i < count; ++i) largest = scores[i] > largest ? scores[i] : largest;
    Lanes total = {};
    for (std::size_t i = 0; i < count; ++i) {
        Lanes x = scores[i] - largest;
        x = x > lowest ? x : lowest;
        const Lanes shifted = x + roundingShift;
        const Lanes f = x - (shifted - roundingShift);
        Lanes power = 0.05550327F + f * (0.00961806F + f * (0.00134004F + f * 0.00015461F));
        power = 1 + f * (0.69314720F + f * (0.24022651F + f * power));
        scores[i] = Lanes(IntegerLanes(power) + (IntegerLanes(shifted) << mantissaBits));
        total += scores[i];
    }
    total = 1 / total;
    for (std::size_t i = 0; i < count; ++i) scores[i] *= total;
}

/// Eight rows of eight floats become eight columns.
[[gnu::always_inline]] inline void transposeLanes(Lanes* x) {
    Lanes y[laneCount];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < laneCount; i += 2) {
        y[i] = __builtin_shufflevector(x[i], x[i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
        y[i + 1] = __builtin_shufflevector(x[i], x[i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
    }
    Lanes z[laneCount];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < laneCount; i += 2) {
        const std::size_t from = i / 4 * 4 + i / 2 % 2;
        z[i] = __builtin_shufflevector(y[from], y[from + 2], 0, 1, 8, 9, 4, 5, 12, 13);
        z[i + 1] = __builtin_shufflevector(y[from], y[from + 2], 2, 3, 10, 11, 6, 7, 14, 15);
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < laneCount / 2; ++i) {
        x[i] = __builtin_shufflevector(z[i], z[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        x[i + 4] = __builtin_shufflevector(z[i], z[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

/// Gives each of up to eight rows a lane.
WSDG_SIMD void gatherLanes(MatrixView rows, float factor, Lanes* lanes) {
    for (std::size_t column = 0; column < rows.columns; column += laneCount) {
        for (std::size_t i = 0; i < laneCount; ++i) {
            const float* row = rows.data + std::min(i, rows.rows - 1) * rows.stride;
            lanes[column + i] = factor * *reinterpret_cast<const Lanes*>(row + column);
        }
        transposeLanes(lanes + column);
    }
}

WSDG_SIMD void scatterLanes(Lanes* lanes, MatrixSpan rows) {
    for (std::size_t column = 0; column < rows.columns; column += laneCount) {
        transposeLanes(lanes + column);
        for (std::size_t i = 0; i < rows.rows; ++i) {
            *reinterpret_cast<Lanes*>(rows.data + i * rows.stride + column) = lanes[column + i];
        }
    }
}

void addWeights(const Lanes* weights, float share, MatrixSpan rows) {
    for (std::size_t query = 0; query < rows.rows; ++query) {
        float* row = rows[query].data();
        for (std::size_t key = 0; key < rows.columns; ++key) row[key] += share * weights[key][query];
    }
}

}  // namespace

void attend(MatrixView projections, std::size_t heads, MatrixSpan output, MatrixSpan meanWeights) {
    const std::size_t length = projections.rows;
    const std::size_t width = output.columns;
    const std::size_t size = width / heads;
    const float factor = 1 / (std::log(2.0F) * std::sqrt(static_cast<float>(size)));
    Matrix scratch = Matrix::uninitialised(size + length + laneCount, laneCount);
    auto* vectors = reinterpret_cast<Lanes*>(scratch.data());
    Lanes* scores = vectors + size;

    for (std::size_t column = 0; column < width; column += size) {
        const float* keys = projections.data + width + column;
        for (std::size_t first = 0; first < length; first += laneCount) {
            const std::size_t end = std::min(length, first + laneCount);
            gatherLanes(projections.rowRange(first, end).columnRange(column, column + size), factor, vectors);
            combineLanes(keys, length, projections.stride, size, 1, vectors, scores);
            softmaxLanes(scores, length);
            if (meanWeights.rows > 0)
                addWeights(scores, 1 / static_cast<float>(heads), meanWeights.rowRange(first, end));
            combineLanes(keys + width, size, 1, length, projections.stride, scores, vectors);
            scatterLanes(vectors, output.rowRange(first, end).columnRange(column, column + size));
        }
    }
}

}  // namespace wsdg::nn
