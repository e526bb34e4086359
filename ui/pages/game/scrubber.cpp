#include "pages/game/scrubber.h"

#include <QBoxLayout>
#include <QSlider>

#include "bridge/text.h"
#include "theme/icons.h"
#include "views/controls.h"

namespace wsdg::ui {

Scrubber::Scrubber(GameState& state)
    : state_(state),
      play_(
          makeToolButton("play", "Play or pause the iterations", [this] { setPlaying(!timer_.isActive()); })),
      slider_(named(new QSlider(Qt::Horizontal), "Iteration")),
      text_(makeLabel({}, TextRole::Muted)) {
    setObjectName("panel");
    slider_->setPageStep(1);
    text_->setMinimumWidth(215);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    text_->setToolTip(plainTip(
        "Regret is what a word would gain, on average, by its best reply. It is 0 at a Nash equilibrium."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 12, 5);
    row->setSpacing(2);
    row->addWidget(makeToolButton("first", "Go to the start", [this] { slider_->setValue(0); }));
    row->addWidget(play_);
    row->addWidget(
        makeToolButton("last", "Go to the end", [this] { slider_->setValue(slider_->maximum()); }));
    row->addSpacing(8);
    row->addWidget(slider_, 1);
    row->addWidget(text_);

    connect(slider_, &QSlider::valueChanged, &state, &GameState::setIteration);
    connect(&timer_, &QTimer::timeout, this, [this] { advance(); });
    connect(&state, &GameState::focusChanged, this, [this] { showFocus(); });
    showFocus();
}

void Scrubber::showFocus() {
    const SharedFocus& focus = state_.focus();
    setEnabled(focus != nullptr);
    if (!focus) return text_->clear();
    const int last = focus->scene->lastIteration();
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(last);
    slider_->setValue(focus->iteration);
    text_->setText(QString("iteration %1 of %2 · regret %3")
                       .arg(focus->iteration)
                       .arg(last)
                       .arg(numberText(focus->scene->replay.trajectory[focus->iteration].regret, 4)));
}

void Scrubber::setPlaying(bool isPlaying) {
    play_->setIcon(icon(isPlaying ? "pause" : "play"));
    if (!isPlaying) return timer_.stop();
    if (slider_->value() == slider_->maximum()) slider_->setValue(0);
    timer_.start(std::clamp(4000 / (slider_->maximum() + 1), 40, 500));
}

void Scrubber::advance() {
    slider_->setValue(slider_->value() + 1);
    if (slider_->value() == slider_->maximum()) setPlaying(false);
}

}  // namespace wsdg::ui
