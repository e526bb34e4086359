#include "views/table_frame.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <algorithm>

#include "bridge/file_saver.h"
#include "bridge/text.h"
#include "views/controls.h"
#include "views/plot_frame.h"

namespace wsdg::ui {

TableFrame::TableFrame(Session& session, const QString& title) : TableFrame(session, title, new QTableView) {}

TableFrame::TableFrame(Session& session, const QString& title, QTableView* view)
    : Panel(title, view),
      session_(session),
      model_(session.jobs()),
      view_(view),
      copier_(session.jobs(), Priority::Interactive) {
    view_->setModel(&model_);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setTabKeyNavigation(false);
    view_->setAlternatingRowColors(true);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(25);
    QHeaderView* header = view_->horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(100);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    view_->setSortingEnabled(true);
    // Qt keeps room for the arrow in every column, which pushes the last ones out of view.
    header->setSortIndicatorShown(false);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column) {
        header->setSortIndicatorShown(column >= 0);
        fitColumns();
    });

    QAction* copyAction = view_->addAction("Copy", QKeySequence::Copy, this, [this] { copy(); });
    copyAction->setShortcutContext(Qt::WidgetShortcut);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->installEventFilter(this);

    addControl(makeExportButton(session, *this, {{"CSV…", "csv"}, {"LaTeX…", "tex"}},
                                [this](const auto& path) { save(path); }));
    auto* filter = named(new QLineEdit, "Filter", "Show only the rows that contain this");
    filter->setPlaceholderText("Filter");
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(130);
    filter->setStyleSheet("padding: 0 4px; font-size: 12px");
    addControl(filter);

    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) { model_.setFilter(text); });
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(model_.sourceRow(index.row())); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) emit rowSelected(model_.sourceRow(index.row()));
            });
}

void TableFrame::setTable(Table table) {
    model_.setTable(std::move(table));
    fitColumns();
}

void TableFrame::setStretchColumn(int column) {
    stretchColumn_ = column;
    fitColumns();
}

std::vector<std::size_t> TableFrame::selectedRows() const {
    // By ranges: the selection model would check every cell of every row.
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) rows.push_back(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    for (std::size_t& row : rows) row = model_.sourceRow(static_cast<int>(row));
    return rows;
}

void TableFrame::selectRow(std::size_t row) {
    view_->selectRow(model_.shownRow(row));
}

void TableFrame::copy() {
    const std::vector<std::size_t> selected = selectedRows();
    copier_.run(
        "Copying",
        [rows = model_.copier(selected.empty() ? model_.shownRows() : selected)](const Job&) {
            return qt(toCsv(rows(), '\t'));
        },
        [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void TableFrame::save(const std::filesystem::path& path) const {
    session_.service<FileSaver>().save(path, [path, rows = model_.copier(model_.shownRows())] {
        return path.extension() == ".tex" ? toLatex(rows()) : toCsv(rows());
    });
}

bool TableFrame::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) fitColumns();
    return Panel::eventFilter(watched, event);
}

void TableFrame::fitColumns() {
    const int columns = model_.columnCount();
    if (columns == 0) return;
    constexpr int widest = 340;
    constexpr int narrowestStretched = 110;
    const int stretched = stretchColumn_ >= 0 && stretchColumn_ < columns ? stretchColumn_ : columns - 1;
    view_->resizeColumnsToContents();
    int spare = view_->width() - view_->verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < columns; ++column) {
        if (column == stretched) continue;
        view_->setColumnWidth(column, std::min(view_->columnWidth(column) + 6, widest));
        spare -= view_->columnWidth(column);
    }
    view_->setColumnWidth(stretched,
                          std::max(spare, std::min(view_->columnWidth(stretched), narrowestStretched)));
}

}  // namespace wsdg::ui
