#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bridge/session.h"
#include "pages/priors/prior_figures.h"
#include "views/plot_frame.h"

class QComboBox;
class QSlider;

namespace wsdg::ui {

class FigureView;

/// What the prior experiment was played with.
struct PriorSetting {
    SharedCorpus corpus;
    Configuration configuration;
    std::vector<NamedPrior> priors;
};

/// F1 on the way from one prior to another, with a slider that picks one mixture.
class MixPanel : public PlotFrame {
    Q_OBJECT

public:
    explicit MixPanel(Session& session);

    void setSetting(std::shared_ptr<const PriorSetting> setting);
    void setInstanceKind(InstanceKind kind);
    /// The one under the slider; nothing while the mixtures are being played.
    std::optional<NamedPrior> mixture() const;

signals:
    void mixtureChanged();

private:
    MixPanel(Session& session, FigureView* figure);
    void play();
    void drawFigure();
    void showStep();

    Resources& resources_;
    std::shared_ptr<const PriorSetting> setting_;
    std::vector<PriorResult> results_;
    InstanceKind kind_ = InstanceKind::All;

    FigureView* figure_;
    QComboBox* from_;
    QSlider* slider_;
    QComboBox* to_;
    JobRunner player_;
};

}  // namespace wsdg::ui
