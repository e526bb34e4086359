#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace wsdg {

/// A fast hash that is the same on every machine. It tells accidents apart, not forgeries.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed = 0);

/// stableHash() as 16 hexadecimal digits.
std::string fingerprint(std::string_view bytes);

/// Changes when the file is replaced or edited, without reading it.
std::string fileStamp(const std::filesystem::path& path);

}  // namespace wsdg
