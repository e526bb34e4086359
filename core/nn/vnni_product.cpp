#include "nn/vnni_product.h"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "math/simd.h"
#include "nn/quantiser.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace wsdg::nn {
namespace {

constexpr std::size_t vnniVectors = 4;
constexpr std::size_t vnniPanelWidth = 16 * vnniVectors;
constexpr std::size_t vnniTileHeight = 6;
constexpr std::size_t bytesInLane = 4;

/// Up to vnniTileHeight rows by one panel.
struct VnniTile {
    const std::uint8_t* input;
    std::size_t inputs;
    const float* panel;
    const char* ahead;  ///< A sixteenth of the next panel, fetched from memory meanwhile.
    std::size_t firstRow;
    std::size_t firstOutput;
};

#ifdef __x86_64__
/// With the intrinsic, g++ 12 copies every sum between registers at each step.
WSDG_AVX512 inline __m512i addProducts(__m512i sums, __m512i bytes, __m512i weights) {
    asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(bytes), "v"(weights));
    return sums;
}

WSDG_AVX512 void multiplyVnniTile(const VnniTile& tile, const Rescaling& rescaling, MatrixSpan output) {
    const std::size_t height = std::min(vnniTileHeight, output.rows - tile.firstRow);
    const auto* weights = reinterpret_cast<const __m512i*>(tile.panel);
    const std::uint8_t* rows[vnniTileHeight];
    __m512i sums[vnniTileHeight][vnniVectors];
#pragma GCC unroll 12
    for (std::size_t row = 0; row < vnniTileHeight; ++row) {
        rows[row] = tile.input + (tile.firstRow + std::min(row, height - 1)) * tile.inputs;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < vnniVectors; ++i) sums[row][i] = weights[i];
    }
    for (std::size_t at = 0; at < tile.inputs; at += bytesInLane) {
        __builtin_prefetch(tile.ahead + 4 * at, 0, 2);
        weights += vnniVectors;
#pragma GCC unroll 12
        for (std::size_t row = 0; row < vnniTileHeight; ++row) {
            const __m512i four = _mm512_set1_epi32(_mm_cvtsi128_si32(_mm_loadu_si32(rows[row] + at)));
#pragma GCC unroll 4
            for (std::size_t i = 0; i < vnniVectors; ++i)
                sums[row][i] = addProducts(sums[row][i], four, weights[i]);
        }
    }
    alignas(__m512i) std::int32_t totals[vnniTileHeight][vnniPanelWidth];
#pragma GCC unroll 12
    for (std::size_t row = 0; row < vnniTileHeight; ++row) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < vnniVectors; ++i) _mm512_store_si512(&totals[row][16 * i], sums[row][i]);
    }
    for (std::size_t row = 0; row < height; ++row) {
        rescaling.apply(totals[row], tile.firstRow + row, tile.firstOutput, vnniPanelWidth,
                        &output[tile.firstRow + row][tile.firstOutput]);
    }
}

bool hasVnni() {
    return __builtin_cpu_supports("avx512vnni");
}
#else
void multiplyVnniTile(const VnniTile&, const Rescaling&, MatrixSpan) {}

bool hasVnni() {
    return false;
}
#endif

}  // namespace

bool VnniProduct::suits(std::size_t outputs) {
    return hasVnni() && outputs % vnniPanelWidth == 0;
}

VnniProduct::VnniProduct(std::span<const std::int8_t> weights, std::size_t inputs)
    : inputs_(inputs),
      panels_(Matrix::uninitialised(weights.size() / inputs / vnniPanelWidth,
                                    (1 + inputs / bytesInLane) * vnniPanelWidth)) {
    for (std::size_t output = 0; output < weights.size() / inputs; ++output) {
        const auto own = weights.subspan(output * inputs, inputs);
        float* lane = &panels_[output / vnniPanelWidth][output % vnniPanelWidth];
        // Each sum starts at what cancels zeroByte.
        const std::int32_t start = -zeroByte * std::accumulate(own.begin(), own.end(), 0);
        std::memcpy(lane, &start, bytesInLane);
        for (std::size_t at = 0; at < inputs; at += bytesInLane)
            std::memcpy(lane += vnniPanelWidth, &own[at], bytesInLane);
    }
}

void VnniProduct::apply(const std::uint8_t* input, const Rescaling& rescaling, MatrixSpan output) const {
    for (std::size_t panel = 0; panel < panels_.rows(); ++panel) {
        const auto* next = reinterpret_cast<const char*>(panels_[(panel + 1) % panels_.rows()].data());
        for (std::size_t row = 0; row < output.rows; row += vnniTileHeight) {
            const char* ahead = next + row / vnniTileHeight % (vnniPanelWidth / 4) * 4 * inputs_;
            multiplyVnniTile({input, inputs_, panels_[panel].data(), ahead, row, panel * vnniPanelWidth},
                             rescaling, output);
        }
    }
}

}  // namespace wsdg::nn
