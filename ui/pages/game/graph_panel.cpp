#include "pages/game/graph_panel.h"

#include <QBoxLayout>
#include <QPointer>
#include <QSlider>
#include <QStackedWidget>

#include "bridge/model_offer.h"
#include "bridge/text.h"
#include "encoder/model_files.h"
#include "views/controls.h"
#include "views/game/attention_view.h"
#include "views/game/graph_view.h"
#include "views/segments.h"

namespace wsdg::ui {

GraphPanel::GraphPanel(GameState& state) : GraphPanel(state, new QStackedWidget) {}

GraphPanel::GraphPanel(GameState& state, QStackedWidget* plots)
    : PlotFrame(state.session(), "Word graph", plots, [this] { return table(); }),
      state_(state),
      view_(new GraphView),
      attention_(new AttentionView),
      scope_(
          new Segments("Graph", {{"Word", "The selected word and the neighbours that matter most to it"},
                                 {"All", "Every word, with its strongest edges"},
                                 {"Attention", "What the word attends to in its sentence, in the encoder"}})),
      threshold_(named(new QSlider(Qt::Horizontal), "Edge threshold", "Hide the edges that weigh less")),
      thresholdText_(makeLabel({}, TextRole::Muted)),
      layout_(state.session().jobs(), Priority::Interactive),
      encoder_(state.session().jobs(), Priority::Interactive) {
    view_->setAccessibleName("Word graph");
    attention_->setAccessibleName("Attention");
    plots->addWidget(view_);
    plots->addWidget(attention_);
    addControl(scope_);
    QWidget* footer = makeFooter();
    addFooter(footer);

    connect(threshold_, &QSlider::valueChanged, this, [this] { applyThreshold(); });
    connect(scope_, &Segments::changed, this, [this, plots, footer] {
        const bool isAttention = scope() == Scope::Attention;
        plots->setCurrentIndex(isAttention ? 1 : 0);
        footer->setHidden(isAttention);
        setTitle(isAttention ? "Attention" : "Word graph");
        if (isAttention) state_.session().attempt([this] { offerEncoder(); });
        showFocus();
    });
    connect(view_, &FocusCanvas::termClicked, &state, &GameState::choose);
    connect(attention_, &FocusCanvas::termClicked, &state, &GameState::choose);
    connect(&state, &GameState::focusChanged, this, [this] { showFocus(); });
    for (JobRunner* runner : {&layout_, &encoder_}) {
        connect(runner, &JobRunner::stopped, this, [this] {
            wholeScene_.reset();
            scope_->setCurrent(static_cast<int>(Scope::Word));
        });
    }
}

QWidget* GraphPanel::makeFooter() {
    threshold_->setMaximum(100);
    threshold_->setMaximumWidth(160);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(makeLabel("Edge threshold", TextRole::Muted));
    row->addWidget(threshold_, 1);
    row->addWidget(thresholdText_);
    row->addStretch();
    row->addWidget(makeToolButton("fit", "Fit the graph to the panel", [this] { view_->fit(); }));
    return footer;
}

GraphPanel::Scope GraphPanel::scope() const {
    return static_cast<Scope>(scope_->current());
}

Table GraphPanel::table() const {
    if (scope() == Scope::Attention) return attention_->attention().toTable();
    return view_->graph() != nullptr ? view_->graph()->toTable() : Table();
}

void GraphPanel::showFocus() {
    const SharedFocus& focus = state_.focus();
    if (scope() == Scope::Attention) return showAttention(focus);
    if (scope() == Scope::All && focus && focus->player) return showWhole(focus);
    showGraph(focus, focus ? focus->neighbourhood : nullptr);
}

void GraphPanel::offerEncoder() {
    const std::string& model = state_.session().configuration().settings.encoder;
    if (isModelAtHand(model)) return;
    state_.session().service<ModelOffer>().offer({model}, "Attention", [panel = QPointer(this)] {
        if (panel) panel->showFocus();
    });
}

void GraphPanel::showAttention(const SharedFocus& focus) {
    const std::string model = focus ? focus->scene->request.settings.encoder : "";
    setSubtitle(qt(model).section('/', -1));
    const SharedFocus& shown = attention_->focus();
    const bool isShown = focus && shown && shown->scene == focus->scene && shown->term == focus->term &&
                         !attention_->attention().words.empty();
    if (isShown) return attention_->showFocus(focus);
    bool canEncode = false;
    if (focus && focus->player) state_.session().attempt([&] { canEncode = isModelAtHand(model); });
    if (!canEncode) {
        attention_->setAttention({}, "Attention needs " + qt(model) + ", which isn’t on this computer yet.");
        return attention_->showFocus(focus);
    }
    encoder_.run(
        "Encoding the sentence",
        [&resources = state_.session().resources(), focus](const Job& job) {
            return attentionAround(resources, *focus->scene, *focus->term, job);
        },
        [this, focus](Attention attention) {
            attention_->setAttention(std::move(attention));
            attention_->showFocus(focus);
            showFocus();  // The focus may have moved on meanwhile.
        });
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
