#pragma once

#include <optional>

#include "eval/breakdown.h"
#include "pages/benchmark_page.h"

class QLabel;

namespace wsdg::ui {

class FigureView;
class InstancePanel;
class PlotFrame;
class Segments;
class SliceBar;
class TableFrame;

/// Where a run goes wrong: its answers sliced, grouped and plotted, down to the very words.
class ErrorsPage : public BenchmarkPage {
public:
    explicit ErrorsPage(Session& session);

    void run() override { benchmark().play(); }
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

protected:
    void follow() override;

private:
    QWidget* makeResultView();
    void connectViews();
    Facet facet() const;
    Condition conditionOf(std::size_t group) const;
    Condition conditionOfItem(std::size_t item) const;

    void cutSlice();
    void showSlice(Table groups, const QStringList& findings);
    void drawFigure();
    void selectGroup(std::size_t group, const Condition& condition);
    void showInstances();

    QString wanted_;  // The run that is shown or on its way.
    JudgedRun loaded_;
    JudgedRun run_;  // With the next two, what is on show.
    Slice slice_;
    Breakdown breakdown_;
    std::optional<std::pair<std::size_t, Condition>> group_;  // The one whose instances are listed.

    QComboBox* runBox_;
    Segments* facets_;
    SliceBar* sliceBar_;
    FigureView* figure_;
    PlotFrame* plot_;
    Segments* measure_;
    Segments* scale_;
    QLabel* findings_;
    TableFrame* groups_;
    InstancePanel* instances_;
    Segments* results_;
    JobRunner slicer_{session().jobs(), Priority::Interactive};
    JobRunner reader_{session().jobs(), Priority::Interactive};
};

}  // namespace wsdg::ui
