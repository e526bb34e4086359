#include "pages/align/review_pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <algorithm>

#include "bridge/open_workspace.h"
#include "bridge/text.h"
#include "pages/align/align_figures.h"
#include "theme/theme.h"
#include "views/align/link_view.h"
#include "views/controls.h"
#include "views/figure_view.h"
#include "views/heat_map.h"
#include "views/plot_frame.h"
#include "views/table_frame.h"
#include "workspace/link_decisions.h"

namespace wsdg::ui {

ReviewPane::ReviewPane(Session& session)
    : session_(session),
      queue_(new TableFrame(session, "Least certain first")),
      links_(new LinkView),
      matrix_(new HeatMap),
      rivals_(new FigureView("The link and its rivals")),
      reasons_(new FigureView("Features behind the link")),
      entry_(new PlotFrame(session, "Entry", links_, [this] { return matrix_->data().toTable(); })) {
    queue_->setStretchColumn(0);
    queue_->view().setSelectionMode(QAbstractItemView::SingleSelection);
    entry_->addFooter(
        makeElidedLabel("Enter accepts  ·  X rejects  ·  1–4 label  ·  ← → other links  ·  ↑ ↓ left sense, "
                        "with Shift right  ·  Backspace withdraws"));
    entry_->addControl(named(makeButton("Reject", [this] { decide(align::Label::None); }), "Reject",
                             "These two senses aren't linked (X)"));
    entry_->addControl(named(makeButton("Accept", [this] { decide(review_.relationOf(pair_)); }), "Accept",
                             "Link these two senses (Enter)"));
    const auto framed = [&](const QString& title, FigureView* view) {
        return new PlotFrame(session, title, view, [view] { return seriesTable(view->figure()); });
    };
    QSplitter* plots = makeSplitter(
        "align/plots", Qt::Horizontal,
        {{new PlotFrame(session, "Pairs", matrix_, [this] { return matrix_->data().toTable(); }), 3},
         {framed("The link and its rivals", rivals_), 3},
         {framed("Features behind it", reasons_), 4}});
    QSplitter* right = makeSplitter("align/entry", Qt::Vertical, {{entry_, 3}, {plots, 2}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeSplitter("align/columns", Qt::Horizontal, {{queue_, 1}, {right, 2}}));
    setFocusProxy(links_);

    connect(queue_, &TableFrame::rowSelected, this, [this](std::size_t row) { showPair(listed_[row]); });
    connect(&queue_->view(), &QTableView::clicked, links_, qOverload<>(&QWidget::setFocus));
    connect(queue_, &TableFrame::rowActivated, links_, qOverload<>(&QWidget::setFocus));
    connect(links_, &LinkView::picked, this, &ReviewPane::showPair);
    connect(links_, &LinkView::decided, this, &ReviewPane::decide);
    connect(links_, &LinkView::stepped, this,
            [this](int direction) { queue_->view().selectRow(queue_->model().shownRow(row_) + direction); });
    connect(matrix_, &HeatMap::cellClicked, this, [this](int left, int right) {
        if (const auto* link = links_->scene().find(left, right)) showPair(link->pair);
        links_->setFocus();
    });

    onThemeChange(this, [this] {
        if (!review_.decided.empty()) showPair(pair_);
    });
}

void ReviewPane::begin(LinkReview review, Table queue) {
    review_ = std::move(review);
    listed_ = review_.listed();
    row_ = 0;
    queue_->setTable(std::move(queue));
    showCount();
    if (review_.decided.empty()) return;
    showPair(listed_.empty() ? 0 : listed_.front());
    goToUndecided();
}

void ReviewPane::showCount() {
    const auto count =
        std::ranges::count_if(listed_, [&](std::uint32_t pair) { return review_.decided[pair].has_value(); });
    queue_->setSubtitle(QString("%1 of %2").arg(count).arg(listed_.size()));
}

void ReviewPane::showPair(std::uint32_t pair) {
    const AlignedInput& aligned = *review_.aligned;
    pair_ = pair;
    links_->setScene(review_.sceneOf(aligned.task.pairs[pair].entry), pair,
                     {qt(aligned.list.left.name), qt(aligned.list.right.name)});
    const EntryScene& scene = links_->scene();
    entry_->setSubtitle(qt(scene.title));
    matrix_->setData(pairMatrix(scene));
    matrix_->setMarked(HeatMapCell{scene.linkOf(pair).left, scene.linkOf(pair).right});
    rivals_->setFigure(rivalsFigure(scene, pair));
    reasons_->setFigure(reasonsFigure(aligned, pair));

    const QSignalBlocker isQuiet(queue_);
    const auto found = std::ranges::find(listed_, pair);
    if (found == listed_.end()) return queue_->view().clearSelection();
    row_ = found - listed_.begin();
    queue_->selectRow(row_);
}

void ReviewPane::goToUndecided() {
    const TableModel& shown = queue_->model();
    const int count = shown.rowCount();
    const int start = count == 0 ? 0 : std::max(shown.shownRow(row_), 0);
    for (int step = 0; step < count; ++step) {
        const std::uint32_t pair = listed_[shown.sourceRow((start + step) % count)];
        if (!review_.decided[pair]) return showPair(pair);
    }
}

void ReviewPane::decide(std::optional<align::Label> label) {
    const auto setter = [&](std::optional<align::Label> value) {
        return [pane = QPointer(this), &workspace = session_.service<OpenWorkspace>(), value,
                text = align::textOfPair(review_.aligned->task, pair_)] {
            workspace.enqueue([=](const Workspace& file) { decideLink(file, text, value); });
            if (pane) pane->showDecision(text, value);
        };
    };
    // A missed link that the user adds leaves the entry in view.
    const bool isQueued = std::ranges::count(review_.aligned->queue, pair_) > 0;
    if (label != review_.decided[pair_])
        session_.perform("decision", setter(label), setter(review_.decided[pair_]));
    if (label && isQueued) goToUndecided();
    links_->setFocus();
}

void ReviewPane::showDecision(const align::PairText& text, std::optional<align::Label> label) {
    // After an undo, other dictionaries may be open.
    const auto matches =
        align::decisionsOn(review_.aligned->task, {{text, label.value_or(align::Label::None)}});
    for (std::uint32_t pair = 0; pair < matches.size(); ++pair) {
        if (!matches[pair]) continue;
        review_.decided[pair] = label ? matches[pair] : std::nullopt;
        const std::size_t row = std::ranges::find(listed_, pair) - listed_.begin();
        if (row == listed_.size()) listed_.push_back(pair);
        queue_->model().setRow(row, review_.cellsOf(pair));
        showCount();
        showPair(pair);
    }
}

}  // namespace wsdg::ui
