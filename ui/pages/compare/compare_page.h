#pragma once

#include <optional>
#include <vector>

#include "eval/comparison.h"
#include "pages/benchmark_page.h"

class QLabel;

namespace wsdg::ui {

class FigureView;
class InstancePanel;
class PlotFrame;
class Segments;
class TableFrame;

/// Every run on the benchmark in one table, and any two of them instance by instance.
class ComparePage : public BenchmarkPage {
public:
    explicit ComparePage(Session& session);

    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

protected:
    void follow() override;

private:
    struct Field {
        std::vector<JudgedRun> systems;  ///< The runs, then the baseline and the published systems.
        Table leaderboard;
    };
    struct Pair {
        JudgedRun a;
        JudgedRun b;
        std::vector<ComparisonRow> parts;
    };

    QWidget* makeResultView();
    void connectViews();
    void showField(Field field);
    void comparePair();
    void showPair();
    void drawFigure();
    void showInstances();

    QString wanted_;  // The runs that are shown or on their way.
    std::vector<JudgedRun> systems_;
    std::optional<Pair> pair_;
    std::size_t part_ = 0;

    QComboBox* boxA_;
    QComboBox* boxB_;
    TableFrame* leaderboard_;
    QLabel* note_;
    FigureView* figure_;
    PlotFrame* plot_;
    QLabel* verdict_;
    Segments* details_;
    InstancePanel* instances_;
    Segments* winners_;
    TableFrame* tests_;
    TableFrame* differences_;
    JobRunner reader_{session().jobs()};
    JobRunner tester_{session().jobs(), Priority::Interactive};
};

}  // namespace wsdg::ui
