#include "nn/avx2_product.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "nn/quantiser.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace wsdg::nn {
namespace {

constexpr std::size_t panelWidth = 16;
constexpr std::size_t tileHeight = 6;
constexpr std::size_t stepLength = 4;
constexpr std::size_t chunkSteps = chunkLength / stepLength;

/// One chunk of the weights of a panel's outputs, in the order in which the kernel reads them.
struct PanelChunk {
    /// Each strand's sum starts here, which cancels zeroByte. Sums may wrap on the way, since they end
    /// in range.
    std::array<std::array<std::int16_t, 2>, panelWidth> starts;
    std::array<std::array<std::array<std::int8_t, stepLength>, panelWidth>, chunkSteps> steps;
};

void packChunk(const std::int8_t* weights, std::size_t inputs, PanelChunk& chunk) {
    for (std::size_t output = 0; output < panelWidth; ++output) {
        int first = 0;
        int second = 0;
        for (std::size_t step = 0; step < chunkSteps; ++step) {
            const std::int8_t* four = weights + output * inputs + step * stepLength;
            std::memcpy(&chunk.steps[step][output], four, stepLength);
            first += four[0] + four[1];
            second += four[2] + four[3];
        }
        chunk.starts[output] = {static_cast<std::int16_t>(-zeroByte * first),
                                static_cast<std::int16_t>(-zeroByte * second)};
    }
}

#ifdef __x86_64__
/// The total stays in memory, because the registers are full.
__attribute__((target("avx2"), always_inline)) inline void widenInto(volatile __m256i& total, __m256i sums) {
    total = _mm256_add_epi32(total, _mm256_madd_epi16(sums, _mm256_set1_epi16(1)));
}

__attribute__((target("avx2"))) void multiplyTile(const std::uint8_t* input, std::size_t inputs,
                                                  const PanelChunk* chunk, const char* ahead,
                                                  MatrixSpan output) {
    const std::uint8_t* rows[tileHeight];
    __m256i totals[tileHeight][2];
#pragma GCC unroll 6
    for (std::size_t row = 0; row < tileHeight; ++row) {
        rows[row] = input + std::min(row, output.rows - 1) * inputs;
        totals[row][0] = totals[row][1] = _mm256_setzero_si256();
    }
    for (std::size_t at = 0; at < inputs; ++chunk) {
        __builtin_prefetch(ahead + at, 0, 2);
        const auto* weights = reinterpret_cast<const __m256i*>(chunk);
        __m256i sums[tileHeight][2];
#pragma GCC unroll 6
        for (auto& sum : sums) {
            sum[0] = weights[0];
            sum[1] = weights[1];
        }
#pragma GCC unroll 16
        for (std::size_t step = 0; step < chunkSteps; ++step, at += stepLength) {
            weights += 2;
            __m256i left = weights[0];
            __m256i right = weights[1];
            // These empty statements hold values in registers: the compiler would load the weights again
            // for each row, and regroup the sums until they spill.
            asm volatile("" : "+x"(left), "+x"(right));
#pragma GCC unroll 6
            for (std::size_t row = 0; row < tileHeight; ++row) {
                const __m256i four = _mm256_broadcastd_epi32(_mm_loadu_si32(rows[row] + at));
                sums[row][0] = _mm256_add_epi16(sums[row][0], _mm256_maddubs_epi16(four, left));
                sums[row][1] = _mm256_add_epi16(sums[row][1], _mm256_maddubs_epi16(four, right));
                asm volatile("" : "+x"(sums[row][0]), "+x"(sums[row][1]));
            }
        }
#pragma GCC unroll 6
        for (std::size_t row = 0; row < tileHeight; ++row) {
            widenInto(totals[row][0], sums[row][0]);
            widenInto(totals[row][1], sums[row][1]);
        }
    }
    for (std::size_t row = 0; row < output.rows; ++row) {
        _mm256_storeu_ps(output[row].data(), _mm256_cvtepi32_ps(totals[row][0]));
        _mm256_storeu_ps(output[row].data() + panelWidth / 2, _mm256_cvtepi32_ps(totals[row][1]));
    }
}

bool hasAvx2() {
    return __builtin_cpu_supports("avx2");
}
#else
void multiplyTile(const std::uint8_t*, std::size_t, const PanelChunk*, const char*, MatrixSpan) {}

bool hasAvx2() {
    return false;
}
#endif

}  // namespace

bool Avx2Product::suits(std::size_t outputs) {
    return hasAvx2() && outputs % panelWidth == 0;
}

Avx2Product::Avx2Product(std::span<const std::int8_t> weights, std::size_t inputs)
    : inputs_(inputs),
      panels_(Matrix::uninitialised(weights.size() / inputs / panelWidth,
                                    inputs / chunkLength * sizeof(PanelChunk) / sizeof(float))) {
    auto* chunk = reinterpret_cast<PanelChunk*>(panels_.data());
    for (std::size_t panel = 0; panel < panels_.rows(); ++panel) {
        for (std::size_t at = 0; at < inputs; at += chunkLength) {
            packChunk(&weights[panel * panelWidth * inputs + at], inputs, *chunk++);
        }
    }
}

void Avx2Product::apply(const std::uint8_t* input, MatrixSpan output) const {
    for (std::size_t panel = 0; panel < panels_.rows(); ++panel) {
        const MatrixSpan columns = output.columnRange(panel * panelWidth, (panel + 1) * panelWidth);
        const auto* chunks = reinterpret_cast<const PanelChunk*>(panels_[panel].data());
        // Each tile fetches a sixteenth of the next panel from memory.
        const auto* next = reinterpret_cast<const char*>(panels_[(panel + 1) % panels_.rows()].data());
        for (std::size_t row = 0; row < output.rows; row += tileHeight) {
            const char* ahead = next + row / tileHeight % panelWidth * inputs_;
            multiplyTile(input + row * inputs_, inputs_, chunks, ahead,
                         columns.rowRange(row, std::min(output.rows, row + tileHeight)));
        }
    }
}

}  // namespace wsdg::nn
