#include "vectors/text_row.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"

namespace wsdg {
namespace {

bool isGap(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

// Through a double, so that what is too small for a float becomes 0.
std::optional<float> numberIn(std::string_view field) {
    return parseNumber<double>(field.substr(field.starts_with('+') ? 1 : 0));
}

// A key that is only white space stays as an empty field.
std::vector<std::string_view> fieldsOfRow(std::string_view line) {
    auto parts = fields(line);
    if (!parts.empty() && isGap(line.front()) && numberIn(parts.front()))
        parts.insert(parts.begin(), line.substr(0, 0));
    return parts;
}

// Nearly every row: one word, and well-formed numbers.
std::optional<std::string_view> parsePlainRow(std::string_view line, std::span<float> values) {
    const char* const end = line.data() + line.size();
    const char* at = std::find_if(line.data(), end, isGap);
    const std::string_view key(line.data(), at);
    for (float& value : values) {
        if (at == end || !isGap(*at)) return std::nullopt;
        const auto parsed = std::from_chars(at + 1, end, value);
        if (parsed.ec != std::errc() || !std::isfinite(value)) return std::nullopt;
        at = parsed.ptr;
    }
    return std::all_of(at, end, isGap) ? std::optional(key) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> parseRow(std::string_view line, std::span<float> values) {
    if (const auto key = parsePlainRow(line, values)) return key;
    if (!faultOfRow(line, values.size()).empty()) return std::nullopt;
    const auto parts = fieldsOfRow(line);
    const auto numbers = std::span(parts).last(values.size());
    std::ranges::transform(numbers, values.begin(), [](std::string_view field) { return *numberIn(field); });
    return trimmed({line.data(), numbers.front().data()});
}

std::size_t numbersInRow(std::string_view line) {
    const auto parts = fieldsOfRow(line);
    std::size_t count = 0;
    while (count + 1 < parts.size() && numberIn(parts[parts.size() - 1 - count])) ++count;
    return count;
}

std::string faultOfRow(std::string_view line, std::size_t dimensions) {
    const auto parts = fieldsOfRow(line);
    const std::string row = "the row of " + inQuotes(parts.empty() ? "" : parts.front());
    // The key ends at the first number, unless that leaves fewer fields than a row needs.
    std::size_t first = 1;
    while (first + dimensions < parts.size() && !numberIn(parts[first])) ++first;
    for (std::size_t index = first; index < parts.size(); ++index) {
        const auto number = numberIn(parts[index]);
        if (!number || !std::isfinite(*number))
            return fmt::format("{} has {}, which is not a finite number", row, inQuotes(parts[index]));
    }
    if (first + dimensions == parts.size()) return {};
    return fmt::format("{} has length {}, not {}", row, std::max(parts.size(), first) - first, dimensions);
}

}  // namespace wsdg
