#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace wsdg {

std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The parts between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The runs of characters that aren't in `separators`.
std::vector<std::string_view> fields(std::string_view text, std::string_view separators = " \t\r\n");
/// Lines that end in LF, CRLF or CR, without their ends.
std::vector<std::string_view> lines(std::string_view text);

/// The number that the whole of `text` spells, whatever the locale.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

struct StringHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

/// Containers that are searched by string_view without a copy.
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

}  // namespace wsdg
