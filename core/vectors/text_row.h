#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

/// One line of a text vector file: a key, which may hold spaces, and then numbers.
namespace wsdg {

/// Fills `values` and returns the key, unless the line has a fault.
std::optional<std::string_view> parseRow(std::string_view line, std::span<float> values);

/// How many numbers end the line, after its key.
std::size_t numbersInRow(std::string_view line);

/// Why parseRow() refuses the line; empty if it doesn't.
std::string faultOfRow(std::string_view line, std::size_t dimensions);

}  // namespace wsdg
