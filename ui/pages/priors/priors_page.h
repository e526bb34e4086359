#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "pages/benchmark_page.h"
#include "pages/priors/mix_panel.h"

class QLabel;
class QLineEdit;

namespace wsdg::ui {

class Segments;
class TableFrame;

/// How much of a score is the prior's: the same games under each prior.
class PriorsPage : public BenchmarkPage {
public:
    explicit PriorsPage(Session& session);

    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

    /// They take effect only if they can be read.
    void setSources(const PriorSources& sources);

protected:
    void follow() override;

private:
    struct Experiment {
        std::shared_ptr<const PriorSetting> setting;
        PriorSources sources;
        std::vector<PriorResult> results;
        EntryId tellingEntry = 0;
        bool isOnTrainingData = false;
    };

    QWidget* makeResultView();
    QWidget* makeSourcesButton();
    void connectViews();
    Configuration configuration() const;
    void showExperiment(Experiment experiment);
    void drawScores();
    std::vector<NamedPrior> priorsOfLemma() const;
    void drawLemma();
    void keepAsRun();

    std::string wanted_;  // The corpus and settings that are shown or on their way.
    Experiment experiment_;
    std::optional<EntryId> chosenEntry_;

    Segments* settingsChoice_;
    FigureView* scores_;
    PlotFrame* scoresPlot_;
    Segments* kinds_;
    QLabel* note_;
    TableFrame* table_;
    FigureView* lemma_;
    QLineEdit* lemmaEntry_;
    Segments* softmax_;
    MixPanel* mix_;
    JobRunner player_{session().jobs()};
    JobRunner keeper_{session().jobs()};
};

}  // namespace wsdg::ui
