#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace wsdg::nn {

/// Rows are quantised in chunks of this length. A chunk has two strands, which take its values in
/// pairs by turns.
inline constexpr std::size_t chunkLength = 64;
/// The byte that stands for 0.
inline constexpr int zeroByte = 128;

/// Bounds on a quantised row, before rounding.
struct QuantisedRange {
    float largest;       ///< Of any value.
    float strandLength;  ///< Euclidean.
};

/// Two products of a byte and a weight fit in 16 bits, so processors without VNNI never saturate. By
/// Cauchy and Schwarz, the dot product of two strands fits too: rounding lengthens each by under 3,
/// and (128 + 3) × (247 + 3) < 2¹⁵.
inline constexpr QuantisedRange weightRange = {.largest = 64, .strandLength = 128};
inline constexpr QuantisedRange inputRange = {.largest = 127, .strandLength = 247};

/// Turns rows into bytes, after a fixed rotation (random signs, then a Walsh-Hadamard transform). The
/// rotation keeps dot products, and spreads out the few huge activations that would otherwise take up
/// a row's whole range.
class Quantiser {
public:
    /// `length` is a multiple of chunkLength.
    explicit Quantiser(std::size_t length);

    /// Returns what one step of a byte is worth. `scratch` is as long as the row.
    float quantise(std::span<const float> row, QuantisedRange range, std::span<float> scratch,
                   std::uint8_t* bytes) const;

private:
    std::vector<float> signs_;  // Scaled so that the transform keeps lengths.
};

}  // namespace wsdg::nn
