#pragma once

#include <cstddef>
#include <cstdint>

#include "math/simd.h"

/// Numbers side by side, for kernels that the compiler can't vectorise alone. Under WSDG_SIMD they compile
/// to each processor's own instructions.
namespace wsdg::nn {

inline constexpr std::size_t laneCount = 8;
using Lanes = Float8;

/// Unlike Lanes, these must be aligned to their size.
template <std::size_t Width>
struct AlignedLanes {
    using Floats [[gnu::vector_size(4 * Width)]] = float;
    using Integers [[gnu::vector_size(4 * Width)]] = std::int32_t;
};

template <std::size_t Width>
using FloatLanes = typename AlignedLanes<Width>::Floats;

/// Adding this leaves a small float's nearest integer in its low bits.
inline constexpr float roundingShift = 12582912;

}  // namespace wsdg::nn
