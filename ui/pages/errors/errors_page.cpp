#include "pages/errors/errors_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSignalBlocker>
#include <QTableView>

#include "bridge/text.h"
#include "experiment/systems.h"
#include "pages/errors/error_figure.h"
#include "pages/errors/slice_bar.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/figure_view.h"
#include "views/instance_panel.h"
#include "views/plot_frame.h"
#include "views/segments.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

// In the order of Facet. The tip doubles as the plot's title.
std::vector<Segments::Choice> facetChoices() {
    return {{"Polysemy", "By number of senses"},   {"Rank", "By the gold sense's rank"},
            {"POS", "By part of speech"},          {"Set", "By data set"},
            {"Document", "By document"},           {"Lemma", "Most-missed lemmas"},
            {"Confusion", "Most confused senses"}, {"Confidence", "Confidence against accuracy"},
            {"Game", "What the game changed"}};
}

// In the order of Result.
std::vector<Segments::Choice> resultChoices() {
    return {{"✓ Correct", "List the correct answers"},
            {"✗ Wrong", "List the wrong answers"},
            {"All", "List all answers"}};
}

constexpr int allResults = 2;

}  // namespace

ErrorsPage::ErrorsPage(Session& session)
    : BenchmarkPage(session),
      runBox_(makeNarrowBox("Run to analyse", 30)),
      facets_(new Segments("Group by", facetChoices())),
      sliceBar_(new SliceBar(session)),
      figure_(new FigureView("Errors plot")),
      plot_(new PlotFrame(session, {}, figure_, [this] { return groups_->table(); })),
      measure_(new Segments("Measure",
                            {{"Counts", "Numbers of answers"}, {"Rates", "Accuracy, with 95% intervals"}})),
      scale_(new Segments("Axes", {{"Linear", "Linear axes"}, {"Log", "Logarithmic axes"}})),
      findings_(makeLabel({}, TextRole::Muted)),
      groups_(new TableFrame(session, "Groups")),
      instances_(new InstancePanel(session, "errors-instances")),
      results_(new Segments("Answers to list", resultChoices())) {
    results_->setCurrent(static_cast<int>(Result::Wrong));
    setResultView(makeResultView());
    connectViews();
}

QWidget* ErrorsPage::makeResultView() {
    plot_->addControl(scale_);
    plot_->addControl(measure_);
    findings_->setWordWrap(true);
    findings_->setAccessibleName("Findings");
    plot_->addFooter(findings_);
    instances_->list().addControl(results_);
    // Measuring text is a large part of a redraw, and the first groups have the widest numbers.
    groups_->view().horizontalHeader()->setResizeContentsPrecision(15);

    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->addWidget(facets_);
    row->addSpacing(8);
    row->addWidget(sliceBar_, 1);
    column->addLayout(row);
    QSplitter* top = makeSplitter("errors-top", Qt::Horizontal, {{plot_, 62}, {groups_, 38}});
    column->addWidget(makeSplitter("errors", Qt::Vertical, {{top, 62}, {instances_, 38}}), 1);
    return view;
}

void ErrorsPage::connectViews() {
    connect(runBox_, &QComboBox::activated, this,
            [this] { session().service<RunList>().setCurrent(runBox_->currentData().toLongLong()); });
    // What is left on screen would pass for the slice that was asked for.
    for (JobRunner* runner : {&reader_, &slicer_})
        connect(runner, &JobRunner::stopped, this, [this] { showWaiting(false); });
    connect(facets_, &Segments::changed, this, [this] { cutSlice(); });
    connect(sliceBar_, &SliceBar::changed, this, [this] { cutSlice(); });
    for (Segments* style : {measure_, scale_})
        connect(style, &Segments::changed, this, [this] { drawFigure(); });
    onThemeChange(this, [this] { drawFigure(); });
    connect(results_, &Segments::changed, this, [this] { showInstances(); });

    connect(figure_, &FigureView::picked, this, [this](std::size_t group, int bar) {
        const QSignalBlocker quietResults(results_);
        const QSignalBlocker quietGroups(groups_);
        results_->setCurrent(bar >= 0 && measure_->current() == 0 ? bar : allResults);
        groups_->selectRow(group);
        selectGroup(group, conditionOfItem(group));
    });
    connect(groups_, &TableFrame::rowSelected, this,
            [this](std::size_t group) { selectGroup(group, conditionOf(group)); });
    connect(figure_, &FigureView::activated, this,
            [this](std::size_t item) { sliceBar_->add(conditionOfItem(item)); });
    connect(groups_, &TableFrame::rowActivated, this,
            [this](std::size_t group) { sliceBar_->add(conditionOf(group)); });
    connect(instances_, &InstancePanel::opened, this,
            [this](const Judgement& system, const Instance& instance) {
                if (&system == run_.judgement.get()) benchmark().openInGame(instance, run_.info);
            });
}

QWidget* ErrorsPage::makeHeader() {
    return makeHeaderWith({runBox_, makeImportButton()});
}

std::vector<std::string> ErrorsPage::command() const {
    auto arguments = benchmark().arguments("analyse");
    if (arguments.empty() || !run_.judgement) return {};
    arguments.insert(arguments.end(), {"--by", infoOf(facet()).name});
    for (const Condition& condition : sliceBar_->slice())
        arguments.insert(arguments.end(), {"--where", condition.text()});
    const bool isPlain = run_.info.configuration && run_.info.prior.empty();
    const auto system = isPlain ? run_.info.configuration->arguments()
                                : std::vector<std::string>{"--answers", systemArgument(run_.info)};
    arguments.insert(arguments.end(), system.begin(), system.end());
    return arguments;
}

void ErrorsPage::follow() {
    benchmark().playIfUnplayed();
    const auto id = benchmark().currentRun();
    runBox_->clear();
    QString key;
    for (const RunSummary& run : benchmark().runs()) {
        runBox_->addItem(runTitle(run) + " · F1 " + numberText(run.score.f1(), 1), qlonglong{run.id});
        if (run.id != id) continue;
        runBox_->setCurrentIndex(runBox_->count() - 1);
        key = runBox_->currentText() + qt(run.finishedAt + run.corpusDigest);
    }
    if (!id) {
        wanted_.clear();
        showWaiting(benchmark().isPlaying());
    } else if (std::exchange(wanted_, key) != key) {
        reader_.run(
            "Reading the run", [id, load = benchmark().loader()](const Job& job) { return load(*id, job); },
            [this](JudgedRun run) {
                loaded_ = std::move(run);
                cutSlice();
            });
    }
}

Facet ErrorsPage::facet() const {
    return static_cast<Facet>(facets_->current());
}

Condition ErrorsPage::conditionOf(std::size_t group) const {
    return {.facet = breakdown_.facet,
            .value = run_.judgement->values(breakdown_.facet)[breakdown_.groups[group].code]};
}

Condition ErrorsPage::conditionOfItem(std::size_t item) const {
    Condition condition = conditionOf(item);
    if (poolsTail(figure_->figure(), breakdown_, item)) condition.test = Condition::Test::AtLeast;
    return condition;
}

void ErrorsPage::cutSlice() {
    if (!loaded_.judgement) return;
    struct Cut {
        Breakdown breakdown;
        Table groups;
        QStringList findings;
    };
    const auto work = [judgement = loaded_.judgement, slice = sliceBar_->slice(), by = facet()](const Job&) {
        Cut cut{breakDown(*judgement, selectInstances(*judgement, slice), by)};
        cut.groups = breakdownTable(*judgement, cut.breakdown);
        if (!canTell(*judgement, by)) cut.findings << "A key file records neither confidence nor a game.";
        for (const std::string& finding : findingsOf(*judgement, cut.breakdown)) cut.findings << qt(finding);
        return cut;
    };
    slicer_.run("Slicing the answers", work, [this, run = loaded_, slice = sliceBar_->slice()](Cut cut) {
        run_ = run;
        slice_ = slice;
        breakdown_ = std::move(cut.breakdown);
        showSlice(std::move(cut.groups), cut.findings);
    });
}

void ErrorsPage::showSlice(Table groups, const QStringList& findings) {
    group_.reset();
    if (!wanted_.isEmpty()) showResult();
    plot_->setTitle(facetChoices()[static_cast<std::size_t>(breakdown_.facet)].tip);
    plot_->setSubtitle(qt(run_.judgement->name()));
    groups_->setTable(std::move(groups));
    findings_->setText(findings.join(' ') + ' ' + benchmarkNote());
    drawFigure();
    showInstances();
}

void ErrorsPage::drawFigure() {
    if (!run_.judgement) return;
    figure_->setFigure(
        errorFigure(*run_.judgement, breakdown_, {measure_->current() == 1, scale_->current() == 1}));
    if (group_) figure_->setSelected(group_->first);
}

void ErrorsPage::selectGroup(std::size_t group, const Condition& condition) {
    group_ = {group, condition};
    figure_->setSelected(group);
    showInstances();
}

void ErrorsPage::showInstances() {
    if (!run_.judgement) return;
    Slice slice = slice_;
    if (group_) slice.push_back(group_->second);
    if (results_->current() != allResults) {
        slice.push_back({.facet = Facet::Result, .value = infoOf(Facet::Result).values[results_->current()]});
    }
    QStringList conditions;
    for (const Condition& condition : slice) conditions << qt(condition.text());
    instances_->setInstances(
        {run_.judgement}, [judgement = run_.judgement, slice] { return selectInstances(*judgement, slice); },
        slice.empty() ? "all" : conditions.join(", "));
}

}  // namespace wsdg::ui
