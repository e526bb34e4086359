#pragma once

#include <filesystem>
#include <vector>

#include "models/table_model.h"
#include "views/panel.h"

class QTableView;

namespace wsdg::ui {

class Session;

/// A panel with a table that sorts, filters, copies, and exports to CSV and LaTeX. Rows are always
/// named by their place in the Table, however they are shown.
class TableFrame : public Panel {
    Q_OBJECT

public:
    TableFrame(Session& session, const QString& title);

    void setTable(Table table);
    const Table& table() const { return model_.table(); }
    /// The column that takes the spare width; at first, the last.
    void setStretchColumn(int column);

    std::vector<std::size_t> selectedRows() const;
    void selectRow(std::size_t row);
    /// The selected rows, or else all that are shown, with tabs between the cells.
    void copy();
    /// The rows that are shown: as LaTeX for .tex, otherwise as CSV.
    void save(const std::filesystem::path& path) const;

    QTableView& view() const { return *view_; }
    TableModel& model() { return model_; }

signals:
    /// By a double click or Enter.
    void rowActivated(std::size_t row);
    /// By a click or the arrow keys.
    void rowSelected(std::size_t row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TableFrame(Session& session, const QString& title, QTableView* view);
    void fitColumns();

    Session& session_;
    TableModel model_;
    QTableView* view_;
    int stretchColumn_ = -1;
    JobRunner copier_;
};

}  // namespace wsdg::ui
