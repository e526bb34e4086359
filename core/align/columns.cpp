#include "align/columns.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "align/spelling.h"
#include "base/error.h"
#include "base/notice.h"
#include "base/strings.h"

namespace wsdg::align {
namespace {

bool namesColumns(const SheetRow& row) {
    // "word", "noun", "a unit of language" is a sense.
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return knownPos(cell) == "noun"; }))
        return false;
    const Header header(row.cells);
    const bool hasDefinition = header.find(" definition gloss meaning def definitions sense ") != noColumn;
    const bool hasPos = header.find(posTitles) != noColumn;
    const bool hasLemma = header.find(lemmaTitles) != noColumn;
    return row.filledCells() >= 2 && int{hasLemma} + int{hasPos} + int{hasDefinition} >= 2;
}

}  // namespace

Header::Header(std::vector<std::string> titles) : titles_(std::move(titles)) {
    for (const std::string& title : titles_) {
        std::string& key = keys_.emplace_back();
        for (const std::string& word : definitionWords(title, 6)) key += word;
    }
}

std::size_t Header::find(std::string_view list) const {
    for (const std::string_view title : fields(list)) {
        if (const auto found = std::ranges::find(keys_, title); found != keys_.end())
            return found - keys_.begin();
    }
    return noColumn;
}

std::string Header::title(std::size_t column) const {
    const std::string_view own = column < titles_.size() ? trimmed(titles_[column]) : "";
    return own.empty() ? fmt::format("column {}", column + 1) : std::string(own);
}

Header takeHeader(Sheet& sheet, std::size_t leastCells) {
    auto& rows = sheet.rows;
    const auto searched = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 12);
    auto first = std::find_if(rows.begin(), searched, namesColumns);
    bool hasHeader = first != searched;
    if (!hasHeader) {
        const std::size_t least = sheet.separator == '\t' ? leastCells : std::max(leastCells, sheet.width);
        first = std::find_if(rows.begin(), searched, [&](const SheetRow& row) {
            return row.cells.size() >= least && row.filledCells() >= 2;
        });
        if (first == searched) first = rows.begin();
        hasHeader = first != rows.end() && Header(first->cells).find(posTitles) == 1;
    }
    Header header = hasHeader ? Header(first->cells) : Header();
    rows.erase(rows.begin(), first + (hasHeader ? 1 : 0));
    std::erase_if(rows, [&](const SheetRow& row) {
        const bool isComment = row[0].starts_with('#') && row.filledCells() < leastCells;
        return isComment || (hasHeader && trimmed(row[0]) == header.title(0) && namesColumns(row));
    });
    return header;
}

double shareOf(const Sheet& sheet, std::size_t column, const std::function<bool(std::string_view)>& test) {
    const std::size_t count = std::min<std::size_t>(sheet.rows.size(), 2000);
    double passed = 0;
    for (std::size_t row = 0; row < count; ++row) passed += test(trimmed(sheet.rows[row][column])) ? 1 : 0;
    return count == 0 ? 0 : passed / static_cast<double>(count);
}

std::vector<std::size_t> otherColumns(const Sheet& sheet, const Header& header,
                                      std::span<const std::size_t> used) {
    std::size_t width = header.size();
    for (const SheetRow& row : sheet.rows) width = std::max(width, row.cells.size());
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < width; ++column) {
        const auto isFilled = [&](const SheetRow& row) { return !trimmed(row[column]).empty(); };
        if (std::ranges::count(used, column) == 0 && std::ranges::any_of(sheet.rows, isFilled))
            columns.push_back(column);
    }
    return columns;
}

void checkWidths(const Sheet& sheet, const Header& header, std::string_view name) {
    constexpr std::size_t columnLimit = 256;
    const std::size_t width = header.isEmpty() ? sheet.width : header.size();
    for (const SheetRow& row : sheet.rows) {
        if (row.cells.size() > columnLimit)
            throw Error(placeOf(name, row.line),
                        fmt::format("more than the limit of {} columns", columnLimit));
        if (sheet.separator == '\t' || row.cells.size() <= width || trimmed(row[width]).empty()) continue;
        throw Error(placeOf(name, row.line),
                    fmt::format("{} cells where the table has {}; put quotes round a cell that holds \"{}\"",
                                row.cells.size(), width, sheet.separator));
    }
}

void RowNotices::add(std::size_t line, std::string_view cause) {
    if (++count_ <= mostShown) giveNotice(fmt::format("{}: {}", placeOf(name_, line), cause));
}

void RowNotices::finish() const {
    if (count_ > mostShown) giveNotice(fmt::format("{}: {} more rows like these", name_, count_ - mostShown));
}

}  // namespace wsdg::align
