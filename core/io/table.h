#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace wsdg {

/// Nothing, text or a number.
using Cell = std::variant<std::monostate, std::string, double>;

struct Column {
    std::string title;
    int decimals = 0;       ///< How its numbers are shown to people. CSV and JSON keep every digit.
    std::string key;        ///< Its name in JSON, if that isn't the title in lower case with underscores.
    bool isPValue = false;  ///< Then a number too small for its decimals isn't shown as 0.
};

/// Figures on their way to a terminal, a view or a file. In every form, text stays text.
struct Table {
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
};

template <class Number>
Cell numberCell(Number value) {
    return static_cast<double>(value);
}

template <class Number>
Cell numberCell(std::optional<Number> value) {
    return value ? numberCell(*value) : Cell();
}

std::string cellText(const Cell& cell, const Column& column);

/// Aligned columns for a terminal.
std::string toText(const Table& table);
/// RFC 4180. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string toCsv(const Table& table, char separator = ',');
std::string toLatex(const Table& table);
std::string toHtml(const Table& table);
/// An array with one object a row.
nlohmann::ordered_json toJson(const Table& table);

std::string escapeHtml(std::string_view text);

}  // namespace wsdg
