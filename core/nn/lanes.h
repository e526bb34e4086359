#pragma once

#include <cstddef>
#include <cstdint>

/// Eight numbers side by side, for kernels that the compiler can't vectorise alone. Under WSDG_SIMD
/// they compile to each processor's own instructions.
namespace wsdg::nn {

inline constexpr std::size_t laneCount = 8;

using Lanes = float __attribute__((vector_size(32), aligned(4), may_alias));
using IntegerLanes = std::int32_t __attribute__((vector_size(32), aligned(4), may_alias));

/// Adding this leaves a small float's nearest integer in its low bits.
inline constexpr float roundingShift = 12582912;

}  // namespace wsdg::nn
