#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wsdg {

/// Where ICU's rules end each word, space or mark of `text`, in bytes.
std::vector<std::uint32_t> wordEnds(std::string_view text);
std::vector<std::uint32_t> sentenceEnds(std::string_view text);

}  // namespace wsdg
