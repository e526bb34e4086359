#include "io/table.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/strings.h"

namespace wsdg {
namespace {

bool isNumeric(const Table& table, std::size_t column) {
    return std::ranges::any_of(table.rows,
                               [&](const auto& row) { return std::holds_alternative<double>(row[column]); });
}

// The header and the rows as text, each cell through `format(cell, column index)`.
template <class Format>
std::vector<std::vector<std::string>> formatted(const Table& table, Format format) {
    std::vector<std::vector<std::string>> rows(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        rows[0].push_back(format(Cell(table.columns[column].title), column));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            rows[row + 1].push_back(format(table.rows[row][column], column));
        }
    }
    return rows;
}

std::size_t characterCount(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string csvField(const Cell& cell, char separator) {
    if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{:.10g}", *number);
    std::string text = cellText(cell, {});
    if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
    if (text.find_first_of(std::string("\"\r\n") + separator) == std::string::npos) return text;
    return '"' + replaced(text, "\"", "\"\"") + '"';
}

std::string escapeLatex(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '\\':
                escaped += "\\textbackslash{}";
                break;
            case '~':
                escaped += "\\textasciitilde{}";
                break;
            case '^':
                escaped += "\\textasciicircum{}";
                break;
            case '<':
                escaped += "\\textless{}";
                break;
            case '>':
                escaped += "\\textgreater{}";
                break;
            case '|':
                escaped += "\\textbar{}";
                break;
            case '[':
            case '*':
                escaped += {'{', c, '}'};
                break;  // A row's end would read them as options.
            case '\n':
            case '\r':
                escaped += ' ';
                break;
            case '&':
            case '%':
            case '$':
            case '#':
            case '_':
            case '{':
            case '}':
                escaped += {'\\', c};
                break;
            default:
                escaped += c;
        }
    }
    return replaced(escaped, "χ²", "$\\chi^2$");  // pdfLaTeX has no Greek letters in text.
}

nlohmann::ordered_json jsonValue(const Cell& cell, const Column& column) {
    if (const auto* text = std::get_if<std::string>(&cell)) return *text;
    const auto* number = std::get_if<double>(&cell);
    if (number == nullptr) return nullptr;
    const bool isWhole = column.decimals == 0 && std::abs(*number) < 1e15 && *number == std::floor(*number);
    if (isWhole) return static_cast<std::int64_t>(*number);
    return *number;
}

}  // namespace

std::string cellText(const Cell& cell, const Column& column) {
    if (const auto* number = std::get_if<double>(&cell)) {
        const double least = std::pow(10, -column.decimals);
        const bool isTiny = column.isPValue && *number < least;
        return fmt::format("{}{:.{}f}", isTiny ? "<" : "", isTiny ? least : *number, column.decimals);
    }
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr ? *text : "";
}

std::string toText(const Table& table) {
    std::vector<std::size_t> widths(table.columns.size());
    const auto rows = formatted(table, [&](const Cell& cell, std::size_t column) {
        std::string text = cellText(cell, table.columns[column]);
        std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
        widths[column] = std::max(widths[column], characterCount(text));
        return text;
    });
    std::vector<bool> numeric;
    for (std::size_t column = 0; column < widths.size(); ++column)
        numeric.push_back(isNumeric(table, column));

    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - characterCount(row[column]), ' ');
            line += (numeric[column] ? padding + row[column] : row[column] + padding) + "  ";
        }
        text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string toCsv(const Table& table, char separator) {
    std::string text;
    for (const auto& row :
         formatted(table, [&](const Cell& cell, std::size_t) { return csvField(cell, separator); })) {
        text += fmt::format("{}\n", fmt::join(row, std::string_view(&separator, 1)));
    }
    return text;
}

std::string toLatex(const Table& table) {
    const auto rows = formatted(table, [&](const Cell& cell, std::size_t column) {
        return escapeLatex(cellText(cell, table.columns[column]));
    });
    std::string text = "\\begin{tabular}{";
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        text += isNumeric(table, column) ? 'r' : 'l';
    text += "}\n\\hline\n";
    for (const auto& row : rows) {
        text += fmt::format("{} \\\\\n{}", fmt::join(row, " & "), &row == rows.data() ? "\\hline\n" : "");
    }
    return text + "\\hline\n\\end{tabular}\n";
}

std::string toHtml(const Table& table) {
    const auto rows = formatted(table, [&](const Cell& cell, std::size_t column) {
        return escapeHtml(cellText(cell, table.columns[column]));
    });
    std::vector<std::string_view> classes;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        classes.emplace_back(isNumeric(table, column) ? " class=\"number\"" : "");
    }
    std::string text = "<table>\n";
    for (const auto& row : rows) {
        text += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td", classes[column],
                                row[column]);
        }
        text += "</tr>\n";
    }
    return text + "</table>\n";
}

nlohmann::ordered_json toJson(const Table& table) {
    auto rows = nlohmann::ordered_json::array();
    for (const auto& row : table.rows) {
        auto& object = rows.emplace_back();
        for (std::size_t index = 0; index < row.size(); ++index) {
            const Column& column = table.columns[index];
            const std::string key =
                column.key.empty() ? replaced(asciiLower(column.title), " ", "_") : column.key;
            object[key] = jsonValue(row[index], column);
        }
    }
    return rows;
}

std::string escapeHtml(std::string_view text) {
    std::string escaped = replaced(text, "&", "&amp;");
    escaped = replaced(replaced(escaped, "<", "&lt;"), ">", "&gt;");
    return replaced(replaced(escaped, "\"", "&quot;"), "'", "&#39;");
}

}  // namespace wsdg
