// Prints the most multiplications a second, each added to a sum, that one core does with its widest
// instructions: in floats, then in bytes. Nothing is read from memory.

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#define EACH_SUM(step) \
    step(0) step(1) step(2) step(3) step(4) step(5) step(6) step(7) step(8) step(9) step(10) step(11)
#define AVX2_FLOATS(sum) "vfmadd231ps %%ymm14, %%ymm15, %%ymm" #sum ";"
#define AVX2_BYTES(sum) "vpmaddubsw %%ymm14, %%ymm15, %%ymm13; vpaddw %%ymm13, %%ymm" #sum ", %%ymm" #sum ";"
#define AVX512_FLOATS(sum) "vfmadd231ps %%zmm14, %%zmm15, %%zmm" #sum ";"
#define AVX512_BYTES(sum) "vpdpbusd %%zmm14, %%zmm15, %%zmm" #sum ";"
#define REGISTER(number) "xmm" #number,
#define ALL_REGISTERS EACH_SUM(REGISTER) "xmm13", "xmm14", "xmm15"
#define STEPS(step) [] { asm volatile(EACH_SUM(step)::: ALL_REGISTERS); }

namespace {

template <class Steps>
double bestRate(int productsInStep, Steps steps) {
    constexpr int sums = 12;
    constexpr int turns = 5'000'000;
    double best = 0;
    for (int attempt = 0; attempt < 10; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        asm volatile("vzeroall" ::: ALL_REGISTERS);
        for (int turn = 0; turn < turns; ++turn) steps();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        best = std::max(best, 1.0 * turns * sums * productsInStep / taken.count());
    }
    return best;
}

}  // namespace

int main() {
    if (__builtin_cpu_supports("avx512vnni")) {
        fmt::print("{} {}\n", bestRate(16, STEPS(AVX512_FLOATS)), bestRate(64, STEPS(AVX512_BYTES)));
    } else {
        fmt::print("{} {}\n", bestRate(8, STEPS(AVX2_FLOATS)), bestRate(32, STEPS(AVX2_BYTES)));
    }
}
