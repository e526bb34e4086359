#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/words.h"

namespace wsdg {

/// Text with no full stop is cut after this many words and marks.
inline constexpr std::uint32_t longestSentence = 5000;

/// The first of `words` in each sentence. An empty line ends a sentence; a single line break doesn't.
std::vector<std::uint32_t> findSentences(std::string_view text, std::span<const TextSpan> words);

}  // namespace wsdg
