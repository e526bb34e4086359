#pragma once

/// Compiles a function for each level of vector instructions; the loader picks the processor's.
/// Put `#pragma omp simd` on its loops. It can't be a template or virtual.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WSDG_SIMD __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define WSDG_SIMD
#endif
