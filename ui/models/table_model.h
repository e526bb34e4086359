#pragma once

#include <QAbstractTableModel>
#include <vector>

#include "io/table.h"

namespace wsdg::ui {

/// A Table, sorted and filtered. Numbers sort as numbers, and empty cells come last.
class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
    const Table& table() const { return table_; }
    /// Keeps the rows in which some cell contains `text`, in any letter case.
    void setFilter(const QString& text);
    /// The place in table() of a row that is shown, and the reverse, which is -1 for a hidden row.
    std::size_t sourceRow(int row) const { return shown_[row]; }
    int shownRow(std::size_t sourceRow) const;
    /// The rows that are shown, in their order.
    Table shownTable() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    bool passesFilter(const std::vector<Cell>& row) const;
    QVariant alignment(int column) const;

    Table table_;
    std::vector<bool> isNumeric_;
    std::vector<std::size_t> shown_;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

}  // namespace wsdg::ui
