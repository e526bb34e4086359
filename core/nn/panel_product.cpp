#include "nn/panel_product.h"

#include <algorithm>

#include "math/simd.h"
#include "nn/lanes.h"

namespace wsdg::nn {
namespace {

constexpr std::size_t floatPanelWidth = 2 * laneCount;
constexpr std::size_t floatTileHeight = 6;
/// So many inputs' weights of one panel stay in the first cache, and so many rows' inputs in the second.
constexpr std::size_t runLength = 256;
constexpr std::size_t floatBlockRows = 192;

/// output = starts + input × panel, for up to floatTileHeight rows. Fetches `ahead` from memory meanwhile.
WSDG_SIMD void multiplyFloatTile(MatrixView input, const Lanes* panel, MatrixView starts, const char* ahead,
                                 MatrixSpan output) {
    const float* rows[floatTileHeight];
    Lanes sums[floatTileHeight][2];
#pragma GCC unroll 6
    for (std::size_t row = 0; row < floatTileHeight; ++row) {
        const std::size_t source = std::min(row, input.rows - 1);
        rows[row] = input.data + source * input.stride;
        const auto* start = reinterpret_cast<const Lanes*>(starts.data + source * starts.stride);
        sums[row][0] = start[0];
        sums[row][1] = start[1];
    }
#pragma GCC unroll 2
    for (std::size_t at = 0; at < input.columns; ++at, panel += 2) {
        __builtin_prefetch(ahead + at * sizeof(float), 0, 2);
#pragma GCC unroll 6
        for (std::size_t row = 0; row < floatTileHeight; ++row) {
            sums[row][0] += rows[row][at] * panel[0];
            sums[row][1] += rows[row][at] * panel[1];
        }
    }
#pragma GCC unroll 6
    for (std::size_t row = 0; row < floatTileHeight; ++row) {
        if (row >= output.rows) break;
        auto* target = reinterpret_cast<Lanes*>(output.data + row * output.stride);
        target[0] = sums[row][0];
        target[1] = sums[row][1];
    }
}

void multiplyPanel(MatrixView input, const float* panel, MatrixView starts, MatrixSpan output) {
    for (std::size_t row = 0; row < input.rows; row += floatTileHeight) {
        const std::size_t end = std::min(input.rows, row + floatTileHeight);
        // Each tile fetches a sixteenth of the next panel.
        const float* ahead =
            panel + (floatPanelWidth + row / floatTileHeight % floatPanelWidth) * input.columns;
        multiplyFloatTile(input.rowRange(row, end), reinterpret_cast<const Lanes*>(panel),
                          starts.rowRange(row, end), reinterpret_cast<const char*>(ahead),
                          output.rowRange(row, end));
    }
}

}  // namespace

bool PanelProduct::suits(std::size_t outputs) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && !hasAvx512() && outputs % floatPanelWidth == 0;
#else
    return false;
#endif
}

PanelProduct::PanelProduct(MatrixView weights, std::span<const float> bias)
    : bias_(bias.begin(), bias.end()),
      // With room for the last panel to look ahead into.
      panels_(Matrix::uninitialised(weights.rows + floatPanelWidth, weights.columns)) {
    float* next = panels_.data();
    for (std::size_t run = 0; run < weights.columns; run += runLength) {
        for (std::size_t first = 0; first < weights.rows; first += floatPanelWidth) {
            for (std::size_t at = run; at < std::min(weights.columns, run + runLength); ++at) {
                for (std::size_t row = first; row < first + floatPanelWidth; ++row)
                    *next++ = weights.data[row * weights.stride + at];
            }
        }
    }
}

void PanelProduct::apply(MatrixView input, MatrixSpan output) const {
    for (std::size_t top = 0; top < input.rows; top += floatBlockRows) {
        const std::size_t bottom = std::min(input.rows, top + floatBlockRows);
        const float* panel = panels_.data();
        for (std::size_t run = 0; run < input.columns; run += runLength) {
            // A copy, because rows far apart evict each other from the cache.
            const Matrix block = Matrix::copyOf(
                input.rowRange(top, bottom).columnRange(run, std::min(input.columns, run + runLength)));
            for (std::size_t first = 0; first < output.columns; first += floatPanelWidth) {
                const MatrixSpan target =
                    output.rowRange(top, bottom).columnRange(first, first + floatPanelWidth);
                const MatrixView bias{&bias_[first], target.rows, floatPanelWidth, 0};
                multiplyPanel(block, panel, run == 0 ? bias : MatrixView(target), target);
                panel += floatPanelWidth * block.columns();
            }
        }
    }
}

}  // namespace wsdg::nn
