#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/words.h"

namespace wsdg {

/// The first of `words` in each sentence. An empty line ends a sentence; a single line break doesn't.
std::vector<std::uint32_t> findSentences(std::string_view text, std::span<const TextSpan> words);

}  // namespace wsdg
