#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wsdg {

/// A word without what only typography adds: accents, ligatures, curly quotes, soft hyphens and the
/// kinds of dash and space. Keeps its capitals. All text here is UTF-8.
std::string plainSpelling(std::string_view word);

std::string lowerCase(std::string_view text);
std::size_t codePointCount(std::string_view text);
bool hasLetter(std::string_view text);

/// With one space for each run of white space, and none at the ends.
std::string onOneLine(std::string_view text);

}  // namespace wsdg
