#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wsdg {

/// Bytes of a text.
struct TextSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// The words and marks of English text, cut as Universal Dependencies cut them: clitics and hyphens
/// stand alone, while an abbreviation keeps its full stop, a prefix its word, and an address its parts.
std::vector<TextSpan> findWords(std::string_view text);

/// Whether a lower-case word is one of those in `list`, which has a space before and after each.
bool isListed(std::string_view word, std::string_view list);

}  // namespace wsdg
