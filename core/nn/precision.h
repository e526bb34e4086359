#pragma once

namespace wsdg {

/// The numbers in which a layer's matrix products are worked out. All else stays in f32.
enum class Precision { Int8, Bf16, F32 };

}  // namespace wsdg
