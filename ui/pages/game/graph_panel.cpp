#include "pages/game/graph_panel.h"

#include <QBoxLayout>
#include <QSlider>

#include "bridge/text.h"
#include "views/controls.h"
#include "views/game/graph_view.h"
#include "views/segments.h"

namespace wsdg::ui {

GraphPanel::GraphPanel(GameState& state) : GraphPanel(state, new GraphView) {}

GraphPanel::GraphPanel(GameState& state, GraphView* view)
    : PlotFrame(state.session(), "Word graph", view,
                [view] { return view->graph() ? view->graph()->toTable() : Table(); }),
      state_(state),
      view_(view),
      scope_(new Segments("Graph", {{"Word", "The selected word and the neighbours that matter most to it"},
                                    {"All", "Every word, with its strongest edges"}})),
      threshold_(named(new QSlider(Qt::Horizontal), "Edge threshold", "Hide the edges that weigh less")),
      thresholdText_(makeLabel({}, TextRole::Muted)),
      layout_(state.session().jobs(), Priority::Interactive) {
    addControl(makeToolButton("fit", "Fit the graph to the panel", [view] { view->fit(); }));
    addControl(scope_);
    threshold_->setMaximum(100);
    threshold_->setMaximumWidth(160);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(makeLabel("Edge threshold", TextRole::Muted));
    row->addWidget(threshold_, 1);
    row->addWidget(thresholdText_);
    row->addStretch();
    addFooter(footer);

    connect(threshold_, &QSlider::valueChanged, this, [this] { applyThreshold(); });
    connect(scope_, &Segments::changed, this, [this] { showFocus(); });
    connect(view, &GraphView::termClicked, &state, &GameState::choose);
    connect(&state, &GameState::focusChanged, this, [this] { showFocus(); });
    connect(&layout_, &JobRunner::stopped, this, [this] {
        wholeScene_.reset();
        scope_->setCurrent(0);
    });
}

void GraphPanel::showFocus() {
    const SharedFocus& focus = state_.focus();
    if (focus && focus->player && scope_->current() == 1) return showWhole(focus);
    showGraph(focus, focus ? focus->neighbourhood : nullptr);
}

void GraphPanel::showWhole(const SharedFocus& focus) {
    constexpr Player mostPlayers = 2000;
    if (wholeScene_ == focus->scene && wholePlayers_.contains(*focus->player)) {
        if (whole_) showGraph(focus, whole_);
        return;
    }
    if (!view_->focus() || view_->graph() != whole_.get()) showGraph(focus, nullptr);
    whole_.reset();
    wholeScene_ = focus->scene;
    wholePlayers_ = playersAround(*wholeScene_, *focus->player, mostPlayers);
    layout_.run(
        "Drawing the graph",
        [scene = wholeScene_, players = wholePlayers_](const Job& job) {
            return wholeGraph(*scene, players, job);
        },
        [this](WordGraph graph) {
            whole_ = std::make_shared<const WordGraph>(std::move(graph));
            showFocus();
        });
}

void GraphPanel::showGraph(const SharedFocus& focus, std::shared_ptr<const WordGraph> graph) {
    const std::size_t words = graph ? graph->nodes.size() : 0;
    const std::size_t all =
        focus ? std::max<std::size_t>(focus->scene->players, focus->scene->wordGame().terms.size()) : 0;
    setSubtitle(words == 0 ? "" : (words < all ? QString("%1 of ").arg(words) : "") + countText(all, "word"));
    view_->showGraph(focus, std::move(graph));
    applyThreshold();
}

void GraphPanel::applyThreshold() {
    // The slider moves through the edges by their rank, as weights differ by orders of magnitude.
    const WordGraph* graph = view_->graph();
    const bool hidesSome = graph != nullptr && !graph->links.empty() && threshold_->value() > 0;
    const double weight =
        hidesSome ? graph->links[(graph->links.size() - 1) * threshold_->value() / 100].weight : 0;
    view_->setThreshold(weight);
    thresholdText_->setText(numberText(weight, 3));
}

}  // namespace wsdg::ui
