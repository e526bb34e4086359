#pragma once

#include <cstddef>
#include <span>

#include "math/matrix.h"

namespace wsdg {

float dot(std::span<const float> a, std::span<const float> b);
float sum(std::span<const float> values);
/// target += factor × source
void addScaled(std::span<float> target, float factor, std::span<const float> source);
void scale(std::span<float> values, float factor);

/// To length 1. A zero vector stays zero.
void normalise(std::span<float> values);
void normaliseRows(MatrixSpan matrix);

/// In place.
void softmax(std::span<float> values);
/// The first of the largest.
std::size_t argmax(std::span<const float> values);

}  // namespace wsdg
