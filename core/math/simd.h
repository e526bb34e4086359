#pragma once

/// Compiles a function for each level of vector instructions; the loader picks the processor's.
/// Put `#pragma omp simd` on its loops. It can't be a template or virtual.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WSDG_SIMD __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define WSDG_SIMD
#endif

/// For a function that is called only if hasAvx512().
#ifdef __x86_64__
#define WSDG_AVX512 __attribute__((target("avx512f,fma")))
#else
#define WSDG_AVX512
#endif

namespace wsdg {

inline bool hasAvx512() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f");
#else
    return false;
#endif
}

/// Eight floats at any address, for the loops that the compiler doesn't vectorise well on its own.
using Float8 = float __attribute__((vector_size(32), aligned(4), may_alias));

}  // namespace wsdg
