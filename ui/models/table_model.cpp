#include "models/table_model.h"

#include <algorithm>

#include "bridge/text.h"

namespace wsdg::ui {

void TableModel::setTable(Table table) {
    beginResetModel();
    table_ = std::move(table);
    isNumeric_.assign(table_.columns.size(), false);
    for (std::size_t column = 0; column < isNumeric_.size(); ++column) {
        isNumeric_[column] = std::ranges::any_of(
            table_.rows, [&](const auto& row) { return std::holds_alternative<double>(row[column]); });
    }
    arrange();
    endResetModel();
}

void TableModel::setFilter(const QString& text) {
    beginResetModel();
    filter_ = text.trimmed();
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
    endResetModel();
}

int TableModel::shownRow(std::size_t sourceRow) const {
    const auto found = std::ranges::find(shown_, sourceRow);
    return found == shown_.end() ? -1 : static_cast<int>(found - shown_.begin());
}

Table TableModel::shownTable() const {
    Table shown{.columns = table_.columns};
    for (const std::size_t row : shown_) shown.rows.push_back(table_.rows[row]);
    return shown;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::TextAlignmentRole) return alignment(index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    const QString text =
        qt(cellText(table_.rows[shown_[index.row()]][index.column()], table_.columns[index.column()]));
    if (role == Qt::DisplayRole) return text;
    constexpr int longEnoughToBeCut = 24;
    return text.size() > longEnoughToBeCut ? plainTip(text) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
    if (role == Qt::TextAlignmentRole) return alignment(section);
    return role == Qt::DisplayRole ? qt(table_.columns[section].title) : QVariant();
}

void TableModel::arrange() {
    shown_.clear();
    for (std::size_t row = 0; row < table_.rows.size(); ++row) {
        if (passesFilter(table_.rows[row])) shown_.push_back(row);
    }
    if (sortColumn_ < 0 || sortColumn_ >= columnCount()) return;
    std::ranges::stable_sort(shown_, [this](std::size_t left, std::size_t right) {
        const Cell& a = table_.rows[left][sortColumn_];
        const Cell& b = table_.rows[right][sortColumn_];
        if (a.index() != b.index()) return a.index() > b.index();
        return sortOrder_ == Qt::AscendingOrder ? a < b : b < a;
    });
}

bool TableModel::passesFilter(const std::vector<Cell>& row) const {
    if (filter_.isEmpty()) return true;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (qt(cellText(row[column], table_.columns[column])).contains(filter_, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

QVariant TableModel::alignment(int column) const {
    return ((isNumeric_[column] ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

}  // namespace wsdg::ui
