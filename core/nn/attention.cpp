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
template <std::size_t Width>
[[gnu::always_inline]] inline void combineLanes(const float* factors, std::size_t outer,
                                                std::size_t outerStride, std::size_t inner,
                                                std::size_t innerStride, const FloatLanes<Width>* terms,
                                                FloatLanes<Width>* sums) {
    constexpr std::size_t group = laneCount;
    for (std::size_t first = 0; first < outer; first += group) {
        const float* rows[group];
        FloatLanes<Width> totals[group];
#pragma GCC unroll 8
        for (std::size_t i = 0; i < group; ++i) {
            rows[i] = factors + std::min(first + i, outer - 1) * outerStride;
            totals[i] = FloatLanes<Width>{};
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
template <std::size_t Width>
[[gnu::always_inline]] inline void softmaxLanes(FloatLanes<Width>* scores, std::size_t count) {
    using Floats = FloatLanes<Width>;
    using Integers = typename AlignedLanes<Width>::Integers;
    constexpr int mantissaBits = 23;
    const Floats lowest = Floats{} - 60;
    Floats largest = scores[0];
    for (std::size_t i = 1; i < count; ++i) largest = scores[i] > largest ? scores[i] : largest;
    Floats total = {};
    for (std::size_t i = 0; i < count; ++i) {
        Floats x = scores[i] - largest;
        x = x > lowest ? x : lowest;
        const Floats shifted = x + roundingShift;
        const Floats f = x - (shifted - roundingShift);
        Floats power = 0.05550327F + f * (0.00961806F + f * (0.00134004F + f * 0.00015461F));
        power = 1 + f * (0.69314720F + f * (0.24022651F + f * power));
        scores[i] = Floats(Integers(power) + (Integers(shifted) << mantissaBits));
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

/// Gives each of up to Width rows a lane.
template <std::size_t Width>
[[gnu::always_inline]] inline void gatherLanes(MatrixView rows, float factor, FloatLanes<Width>* lanes) {
    for (std::size_t top = 0; top < Width; top += laneCount) {
        for (std::size_t column = 0; column < rows.columns; column += laneCount) {
            Lanes square[laneCount];
#pragma GCC unroll 8
            for (std::size_t i = 0; i < laneCount; ++i) {
                const float* row = rows.data + std::min(top + i, rows.rows - 1) * rows.stride;
                square[i] = factor * *reinterpret_cast<const Lanes*>(row + column);
            }
            transposeLanes(square);
#pragma GCC unroll 8
            for (std::size_t i = 0; i < laneCount; ++i)
                reinterpret_cast<Lanes*>(lanes + column + i)[top / laneCount] = square[i];
        }
    }
}

template <std::size_t Width>
[[gnu::always_inline]] inline void scatterLanes(const FloatLanes<Width>* lanes, MatrixSpan rows) {
    for (std::size_t top = 0; top < rows.rows; top += laneCount) {
        for (std::size_t column = 0; column < rows.columns; column += laneCount) {
            Lanes square[laneCount];
#pragma GCC unroll 8
            for (std::size_t i = 0; i < laneCount; ++i)
                square[i] = reinterpret_cast<const Lanes*>(lanes + column + i)[top / laneCount];
            transposeLanes(square);
#pragma GCC unroll 8
            for (std::size_t i = 0; i < laneCount; ++i) {
                if (top + i < rows.rows)
                    *reinterpret_cast<Lanes*>(rows.data + (top + i) * rows.stride + column) = square[i];
            }
        }
    }
}

/// Turns the gradient of the softmax's `weights` into that of its scores, times `factor`.
WSDG_SIMD void softmaxBackwardLanes(const Lanes* weights, std::size_t count, float factor, Lanes* gradient) {
    Lanes mean = {};
    for (std::size_t i = 0; i < count; ++i) mean += weights[i] * gradient[i];
    for (std::size_t i = 0; i < count; ++i) gradient[i] = factor * weights[i] * (gradient[i] - mean);
}

/// Row j of `sums` gains each of up to eight `rows`, times that row's lane of factors[j].
WSDG_SIMD void spreadRows(const Lanes* factors, MatrixView rows, MatrixSpan sums) {
    for (std::size_t column = 0; column < rows.columns; column += laneCount) {
        Lanes terms[laneCount];
#pragma GCC unroll 8
        for (std::size_t i = 0; i < laneCount; ++i)
            terms[i] = i < rows.rows ? *reinterpret_cast<const Lanes*>(rows.data + i * rows.stride + column)
                                     : Lanes{};
        for (std::size_t j = 0; j < sums.rows; ++j) {
            const auto* factor = reinterpret_cast<const float*>(factors + j);
            auto* target = reinterpret_cast<Lanes*>(sums.data + j * sums.stride + column);
            Lanes total = *target;
#pragma GCC unroll 8
            for (std::size_t i = 0; i < laneCount; ++i) total += factor[i] * terms[i];
            *target = total;
        }
    }
}

/// The attention of up to Width queries to each key. `vectors` is room for a query.
template <std::size_t Width>
[[gnu::always_inline]] inline void weighKeys(MatrixView queries, MatrixView keys, FloatLanes<Width>* vectors,
                                             FloatLanes<Width>* weights) {
    gatherLanes<Width>(queries, 1 / (std::log(2.0F) * std::sqrt(static_cast<float>(keys.columns))), vectors);
    combineLanes<Width>(keys.data, keys.rows, keys.stride, keys.columns, 1, vectors, weights);
    softmaxLanes<Width>(weights, keys.rows);
}

/// Each of `sums` is the rows, weighted by its lane of `weights`.
template <std::size_t Width>
[[gnu::always_inline]] inline void mixRows(MatrixView rows, const FloatLanes<Width>* weights,
                                           FloatLanes<Width>* vectors, MatrixSpan sums) {
    combineLanes<Width>(rows.data, rows.columns, 1, rows.rows, rows.stride, weights, vectors);
    scatterLanes<Width>(vectors, sums);
}

/// One head's share of the projections, or of their gradient.
template <class Rows>
struct Head {
    Head(Rows all, std::size_t column, std::size_t size)
        : queries(all.columnRange(column, column + size)),
          keys(all.columnRange(all.columns / 3 + column, all.columns / 3 + column + size)),
          values(all.columnRange(all.columns / 3 * 2 + column, all.columns / 3 * 2 + column + size)) {}

    Rows queries;
    Rows keys;
    Rows values;
};

/// For as many queries from the `first` as `output` has rows. Leaves their weights at the start of `scratch`.
template <std::size_t Width>
[[gnu::always_inline]] inline void attendSome(const Head<MatrixView>& head, std::size_t first, float* scratch,
                                              MatrixSpan output) {
    auto* weights = reinterpret_cast<FloatLanes<Width>*>(scratch);
    FloatLanes<Width>* vectors = weights + head.keys.rows + laneCount;
    weighKeys<Width>(head.queries.rowRange(first, first + output.rows), head.keys, vectors, weights);
    mixRows<Width>(head.values, weights, vectors, output);
}

WSDG_SIMD void attendEight(const Head<MatrixView>& head, std::size_t first, float* scratch,
                           MatrixSpan output) {
    attendSome<laneCount>(head, first, scratch, output);
}

WSDG_AVX512 void attendSixteen(const Head<MatrixView>& head, std::size_t first, float* scratch,
                               MatrixSpan output) {
    attendSome<2 * laneCount>(head, first, scratch, output);
}

/// `weights` has a row for each key, and `rows` one for each query.
void addWeights(MatrixView weights, float share, MatrixSpan rows) {
    for (std::size_t query = 0; query < rows.rows; ++query) {
        float* row = rows[query].data();
        for (std::size_t key = 0; key < rows.columns; ++key) row[key] += share * weights[key][query];
    }
}

/// For as many queries from the `first` as there are rows of `given`, the gradient of their output.
WSDG_SIMD void attendEightBackward(const Head<MatrixView>& head, std::size_t first, MatrixView given,
                                   Lanes* vectors, const Head<MatrixSpan>& target) {
    const std::size_t length = head.keys.rows;
    const std::size_t size = head.keys.columns;
    Lanes* weights = vectors + size;
    Lanes* slopes = weights + length + laneCount;
    const MatrixView queries = head.queries.rowRange(first, first + given.rows);
    weighKeys<laneCount>(queries, head.keys, vectors, weights);
    spreadRows(weights, given, target.values);
    gatherLanes<laneCount>(given, 1, vectors);
    combineLanes<laneCount>(head.values.data, length, head.values.stride, size, 1, vectors, slopes);
    softmaxBackwardLanes(weights, length, 1 / std::sqrt(static_cast<float>(size)), slopes);
    spreadRows(slopes, queries, target.keys);
    mixRows<laneCount>(head.keys, slopes, vectors, target.queries.rowRange(first, first + given.rows));
}

}  // namespace

void attend(MatrixView projections, std::size_t heads, MatrixSpan output, MatrixSpan meanWeights) {
    const std::size_t length = projections.rows;
    const std::size_t size = output.columns / heads;
    Matrix scratch = Matrix::uninitialised(size + length + laneCount, 2 * laneCount);

    for (std::size_t column = 0; column < output.columns; column += size) {
        const Head head(projections, column, size);
        for (std::size_t first = 0, end = 0; first < length; first = end) {
            const bool isWide = length - first > laneCount && hasAvx512();
            const std::size_t width = isWide ? 2 * laneCount : laneCount;
            end = std::min(length, first + width);
            const MatrixSpan sums = output.rowRange(first, end).columnRange(column, column + size);
            (isWide ? attendSixteen : attendEight)(head, first, scratch.data(), sums);
            if (meanWeights.rows > 0)
                addWeights({scratch.data(), length, width}, 1 / static_cast<float>(heads),
                           meanWeights.rowRange(first, end));
        }
    }
}

void attendBackward(MatrixView projections, std::size_t heads, MatrixView outputGradient,
                    MatrixSpan gradient) {
    const std::size_t length = projections.rows;
    const std::size_t size = outputGradient.columns / heads;
    Matrix scratch = Matrix::uninitialised(size + 2 * (length + laneCount), laneCount);
    for (std::size_t row = 0; row < length; ++row) std::ranges::fill(gradient[row], 0.0F);

    for (std::size_t column = 0; column < outputGradient.columns; column += size) {
        const Head head(projections, column, size);
        const Head target(gradient, column, size);
        for (std::size_t first = 0; first < length; first += laneCount) {
            const std::size_t end = std::min(length, first + laneCount);
            const MatrixView given = outputGradient.rowRange(first, end).columnRange(column, column + size);
            attendEightBackward(head, first, given, reinterpret_cast<Lanes*>(scratch.data()), target);
        }
    }
}

}  // namespace wsdg::nn
