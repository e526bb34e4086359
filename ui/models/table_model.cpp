#include "models/table_model.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "bridge/text.h"

namespace wsdg::ui {
namespace {

constexpr std::size_t mostRowsArrangedAtOnce = 5000;

bool hasCellWith(const QString& text, const std::vector<Cell>& row, const std::vector<Column>& columns) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (qt(cellText(row[column], columns[column])).contains(text, Qt::CaseInsensitive)) return true;
    }
    return false;
}

}  // namespace

std::vector<std::size_t> Arrangement::rowsOf(const Table& table, const Job& job) const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        job.throwIfCancelled();
        if (filter.isEmpty() || hasCellWith(filter, table.rows[row], table.columns)) rows.push_back(row);
    }
    if (sortColumn < 0 || sortColumn >= std::ssize(table.columns)) return rows;
    std::ranges::stable_sort(rows, [&](std::size_t left, std::size_t right) {
        const Cell& a = table.rows[left][sortColumn];
        const Cell& b = table.rows[right][sortColumn];
        if (a.index() != b.index()) return a.index() > b.index();
        return order == Qt::AscendingOrder ? a < b : b < a;
    });
    return rows;
}

void TableModel::setTable(Table table) {
    arranger_.cancel();
    beginResetModel();
    auto old = std::exchange(table_, std::make_shared<Table>(std::move(table)));
    // Even to free a long table takes a while.
    if (old->rows.size() > mostRowsArrangedAtOnce) std::thread([freed = std::move(old)] {}).detach();
    isLent_ = false;
    isNumeric_.assign(table_->columns.size(), false);
    for (std::size_t column = 0; column < isNumeric_.size(); ++column) {
        isNumeric_[column] = std::ranges::any_of(
            table_->rows, [&](const auto& row) { return std::holds_alternative<double>(row[column]); });
    }
    const bool isLong = table_->rows.size() > mostRowsArrangedAtOnce;
    show((isLong ? Arrangement() : arrangement_).rowsOf(*table_));
    endResetModel();
    if (isLong && (!arrangement_.filter.isEmpty() || arrangement_.sortColumn >= 0)) arrange();
}

void TableModel::setRow(std::size_t sourceRow, std::vector<Cell> cells) {
    if (std::exchange(isLent_, false)) table_ = std::make_shared<Table>(*table_);
    if (sourceRow < table_->rows.size()) {
        table_->rows[sourceRow] = std::move(cells);
        if (const int row = shownRow(sourceRow); row >= 0)
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
        return;
    }
    beginInsertRows({}, rowCount(), rowCount());
    places_.push_back(rowCount());
    shown_.push_back(table_->rows.size());
    table_->rows.push_back(std::move(cells));
    endInsertRows();
    if (arranger_.isBusy()) arrange();
}

void TableModel::setFilter(const QString& text) {
    arrangement_.filter = text.trimmed();
    arrange();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    arrangement_.sortColumn = column;
    arrangement_.order = order;
    arrange();
}

std::function<Table()> TableModel::copier(std::vector<std::size_t> sourceRows) const {
    return [whole = lend(), rows = std::move(sourceRows)] {
        Table part{.columns = whole->columns};
        for (const std::size_t row : rows) part.rows.push_back(whole->rows[row]);
        return part;
    };
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_->columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::TextAlignmentRole) return alignment(index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    const QString text =
        qt(cellText(table_->rows[shown_[index.row()]][index.column()], table_->columns[index.column()]));
    if (role == Qt::DisplayRole) return text;
    constexpr int longEnoughToBeCut = 24;
    return text.size() > longEnoughToBeCut ? plainTip(text) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
    if (role == Qt::TextAlignmentRole) return alignment(section);
    return role == Qt::DisplayRole ? qt(table_->columns[section].title) : QVariant();
}

std::shared_ptr<const Table> TableModel::lend() const {
    isLent_ = true;
    return table_;
}

void TableModel::arrange() {
    const auto reset = [this](std::vector<std::size_t> rows) {
        beginResetModel();
        show(std::move(rows));
        endResetModel();
    };
    if (table_->rows.size() <= mostRowsArrangedAtOnce) return reset(arrangement_.rowsOf(*table_));
    arranger_.run(
        "Arranging the table",
        [table = lend(), wanted = arrangement_](const Job& job) { return wanted.rowsOf(*table, job); },
        reset);
}

void TableModel::show(std::vector<std::size_t> sourceRows) {
    shown_ = std::move(sourceRows);
    places_.assign(table_->rows.size(), -1);
    for (std::size_t row = 0; row < shown_.size(); ++row) places_[shown_[row]] = static_cast<int>(row);
}

QVariant TableModel::alignment(int column) const {
    return ((isNumeric_[column] ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

}  // namespace wsdg::ui
