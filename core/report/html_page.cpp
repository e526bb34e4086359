#include "report/html_page.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "io/html_document.h"
#include "io/locations.h"
#include "io/read_file.h"

namespace wsdg {

HtmlPage::HtmlPage(std::string_view title, std::string_view subtitle)
    : title_(title),
      body_(
          fmt::format("<h1>{}</h1>\n<p class=\"quiet\">{}</p>\n", escapeHtml(title), escapeHtml(subtitle))) {}

void HtmlPage::addHeading(std::string_view text) {
    body_ += fmt::format("<h2>{}</h2>\n", escapeHtml(text));
}

void HtmlPage::addParagraph(std::string_view text) {
    if (!text.empty()) body_ += fmt::format("<p>{}</p>\n", escapeHtml(text));
}

void HtmlPage::addNotice(std::string_view text) {
    body_ += fmt::format("<p class=\"notice\">{}</p>\n", escapeHtml(text));
}

void HtmlPage::addFigures(std::span<const std::pair<std::string, std::string>> figures) {
    body_ += "<div class=\"figures\">";
    for (const auto& [value, name] : figures) {
        body_ += fmt::format("<div><b>{}</b>{}</div>", escapeHtml(value), escapeHtml(name));
    }
    body_ += "</div>\n";
}

void HtmlPage::addCharts(std::span<const Chart> charts) {
    body_ += "<div class=\"charts\">\n";
    for (const Chart& chart : charts) body_ += toHtml(chart);
    body_ += "</div>\n";
}

void HtmlPage::addTable(const Table& table, std::string_view summary) {
    const std::string html = fmt::format("<div class=\"table\">{}</div>\n", toHtml(table));
    body_ += summary.empty()
                 ? html
                 : fmt::format("<details><summary>{}</summary>{}</details>\n", escapeHtml(summary), html);
}

void HtmlPage::addHeatMap(const Table& table) {
    std::vector<double> values;
    for (const auto& row : table.rows) {
        for (const Cell& cell : row) {
            if (const auto* value = std::get_if<double>(&cell)) values.push_back(*value);
        }
    }
    std::ranges::sort(values);
    const auto shadeOf = [&](const Cell& cell) -> std::string {
        const auto* value = std::get_if<double>(&cell);
        if (value == nullptr) return {};
        const double share = (*value - values.front()) / std::max(values.back() - values.front(), 1e-9);
        return fmt::format(R"( class="heat" style="--heat: {:.2f}")", share);
    };
    body_ += "<div class=\"table\"><table>\n<tr>";
    for (const Column& column : table.columns) body_ += fmt::format("<th>{}</th>", escapeHtml(column.title));
    for (const auto& row : table.rows) {
        body_ += "</tr>\n<tr>";
        for (std::size_t index = 0; index < row.size(); ++index)
            body_ += fmt::format("<td{}>{}</td>", shadeOf(row[index]),
                                 escapeHtml(cellText(row[index], table.columns[index])));
    }
    body_ += "</tr>\n</table></div>\n";
}

std::string HtmlPage::html() const {
    return htmlDocument(title_, readText(resourcePath("report.css"), megabyte), body_);
}

}  // namespace wsdg
