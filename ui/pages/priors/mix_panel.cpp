#include "pages/priors/mix_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSignalBlocker>
#include <QSlider>

#include "bridge/text.h"
#include "pages/benchmark_page.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/figure_view.h"

namespace wsdg::ui {

MixPanel::MixPanel(Session& session) : MixPanel(session, new FigureView("Mixture plot")) {}

MixPanel::MixPanel(Session& session, FigureView* figure)
    : PlotFrame(session, "Mixing two priors", figure, [this] { return priorTable(results_); }),
      resources_(session.resources()),
      figure_(figure),
      from_(makeNarrowBox("Prior to mix from", 10)),
      slider_(named(new QSlider(Qt::Horizontal), "Share of the second prior")),
      to_(makeNarrowBox("Prior to mix towards", 10)),
      player_(session.jobs()) {
    slider_->setRange(0, mixSteps);
    slider_->setPageStep(1);
    slider_->setValue(mixSteps / 2);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(from_);
    row->addWidget(slider_, 1);
    row->addWidget(to_);
    addFooter(footer);

    for (QComboBox* box : {from_, to_})
        connect(box, &QComboBox::currentIndexChanged, this, [this] { play(); });
    connect(slider_, &QSlider::valueChanged, this, [this] { showStep(); });
    connect(figure_, &FigureView::picked, slider_, &QSlider::setValue);
    onThemeChange(this, [this] { drawFigure(); });
}

void MixPanel::setSetting(std::shared_ptr<const PriorSetting> setting) {
    setting_ = std::move(setting);
    for (const auto& [box, name] : {std::pair{from_, "semcor"}, {to_, "gold"}}) {
        const QSignalBlocker quiet(box);
        const QVariant chosen = box->currentData();
        box->clear();
        for (const NamedPrior& prior : setting_->priors) box->addItem(qt(prior.label()), qt(prior.name));
        box->setCurrentIndex(box->findData(box->findData(chosen) >= 0 ? chosen : QVariant(name)));
    }
    play();
}

void MixPanel::setInstanceKind(InstanceKind kind) {
    kind_ = kind;
    drawFigure();
}

std::optional<NamedPrior> MixPanel::mixture() const {
    return results_.empty() ? std::nullopt : std::optional(results_[slider_->value()].prior);
}

void MixPanel::play() {
    results_.clear();
    drawFigure();
    const auto mixtures = withAndWithoutSoftmax(
        mixturesOf(setting_->priors[from_->currentIndex()], setting_->priors[to_->currentIndex()]));
    player_.run(
        "Mixing priors",
        [mixtures, setting = setting_, &resources = resources_](const Job& job) {
            return scorePriors(Engine(resources, setting->configuration.settings, job), *setting->corpus,
                               mixtures, job);
        },
        [this](std::vector<PriorResult> results) {
            results_ = std::move(results);
            drawFigure();
        });
}

void MixPanel::drawFigure() {
    figure_->setFigure(mixFigure(results_, kind_, to_->currentText()));
    showStep();
}

void MixPanel::showStep() {
    const auto step = static_cast<std::size_t>(slider_->value());
    figure_->setSelected(step);
    const auto f1 = [&](std::size_t series) {
        return numberText(*figure_->figure().series[series].values[step], 1);
    };
    setSubtitle(
        results_.empty()
            ? ""
            : QString("at %1%: F1 %2 with softmax, %3 without").arg(100 * step / mixSteps).arg(f1(1), f1(2)));
    emit mixtureChanged();
}

}  // namespace wsdg::ui
