#pragma once

#include <QAbstractTableModel>
#include <functional>
#include <memory>
#include <vector>

#include "bridge/jobs.h"
#include "io/table.h"

namespace wsdg::ui {

/// Which rows of a table are shown, and in what order.
struct Arrangement {
    QString filter;
    int sortColumn = -1;
    Qt::SortOrder order = Qt::AscendingOrder;

    std::vector<std::size_t> rowsOf(const Table& table, const Job& job = {}) const;
};

/// A Table, sorted and filtered. Numbers sort as numbers, and empty cells come last. A long one is
/// arranged in a job.
class TableModel : public QAbstractTableModel {
public:
    explicit TableModel(Jobs& jobs) : arranger_(jobs, Priority::Interactive) {}

    void setTable(Table table);
    /// Replaces a row, which stays where it is shown, or adds one after the last.
    void setRow(std::size_t sourceRow, std::vector<Cell> cells);
    const Table& table() const { return *table_; }
    /// Keeps the rows in which some cell contains `text`, in any letter case.
    void setFilter(const QString& text);
    /// The place in table() of a row that is shown, and the reverse, which is -1 for a hidden row.
    std::size_t sourceRow(int row) const { return shown_[row]; }
    int shownRow(std::size_t sourceRow) const { return sourceRow < places_.size() ? places_[sourceRow] : -1; }
    const std::vector<std::size_t>& shownRows() const { return shown_; }
    /// For a job: gives these rows, as they are now, as a table of their own.
    std::function<Table()> copier(std::vector<std::size_t> sourceRows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    std::shared_ptr<const Table> lend() const;
    void arrange();
    void show(std::vector<std::size_t> sourceRows);
    QVariant alignment(int column) const;

    std::shared_ptr<Table> table_ = std::make_shared<Table>();
    mutable bool isLent_ = false;  // Another thread may be reading the table, so a change needs a copy.
    std::vector<bool> isNumeric_;
    std::vector<std::size_t> shown_;
    std::vector<int> places_;  // In shown_, by source row.
    Arrangement arrangement_;
    JobRunner arranger_;
};

}  // namespace wsdg::ui
