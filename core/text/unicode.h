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
bool hasCapital(std::string_view text);
bool hasSmallLetter(std::string_view text);
/// Whether it is an emoji or a like sign.
bool isPictograph(std::string_view text);

/// The code point at byte `at`, which moves past it.
char32_t nextCodePoint(std::string_view text, std::size_t& at);
/// White space, and what has no width but parts words.
bool isSpace(char32_t character);

/// With one space for each run of white space, and none at the ends.
std::string onOneLine(std::string_view text);

}  // namespace wsdg
