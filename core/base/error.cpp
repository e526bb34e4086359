#include "base/error.h"

#include <algorithm>

#include <fmt/format.h>

namespace wsdg {
namespace {

// Messages quote the user's text, whose line breaks and terminal escapes must not take effect.
std::string withoutControls(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return line;
}

}  // namespace

Error::Error(std::string_view cause) : std::runtime_error(withoutControls(cause)) {}

Error::Error(std::string_view place, std::string_view cause) : Error(fmt::format("{}: {}", place, cause)) {}

std::string placeOf(std::string_view file, std::size_t line) {
    return fmt::format("{}:{}", file, line);
}

std::string inQuotes(std::string_view text) {
    std::size_t length = 80;
    if (text.size() <= length) return fmt::format("'{}'", text);
    while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Don't cut a character in two.
    return fmt::format("'{}…'", text.substr(0, length));
}

}  // namespace wsdg
