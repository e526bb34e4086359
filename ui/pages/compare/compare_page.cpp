#include "pages/compare/compare_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSignalBlocker>
#include <QStackedWidget>

#include "bridge/fetched_data.h"
#include "bridge/text.h"
#include "experiment/judge_run.h"
#include "experiment/systems.h"
#include "pages/compare/pair_figure.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/figure_view.h"
#include "views/instance_panel.h"
#include "views/plot_frame.h"
#include "views/segments.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

constexpr int eitherWinner = 2;

bool hasPublishedSystems(const Corpus& corpus) {
    return corpus.name == "ALL";
}

void addReferenceSystems(const WordNet& wordNet, const SharedCorpus& corpus,
                         std::vector<JudgedRun>& systems) {
    const auto add = [&](const Run& run) {
        systems.push_back(
            {static_cast<const RunInfo&>(run), std::make_shared<Judgement>(judge(wordNet, run))});
    };
    add(firstSenseRun(wordNet, corpus));
    if (!hasPublishedSystems(*corpus)) return;
    for (const auto& path : publishedKeyFiles()) add(importRun(wordNet, corpus, path));
}

Table leaderboardOf(const std::vector<JudgedRun>& systems) {
    std::vector<const Judgement*> judgements;
    for (const JudgedRun& system : systems) judgements.push_back(system.judgement.get());
    Table table = leaderboard(judgements);
    // Two runs may share a name, but not a number.
    for (std::size_t row = 0; row < systems.size(); ++row)
        table.rows[row][0] = runTitle(systems[row].info).toStdString();
    return table;
}

}  // namespace

ComparePage::ComparePage(Session& session)
    : BenchmarkPage(session),
      boxA_(makeNarrowBox("System A", 20)),
      boxB_(makeNarrowBox("System B", 20)),
      leaderboard_(new TableFrame(session, "F1 of every system")),
      note_(makeLabel({}, TextRole::Muted)),
      figure_(new FigureView("Wins and losses plot")),
      plot_(new PlotFrame(session, "Wins and losses", figure_, [this] { return tests_->table(); })),
      verdict_(makeLabel()),
      details_(new Segments("Details", {{"Instances", "Where only one of the two is right"},
                                        {"Tests", "Significance, by set and part of speech"},
                                        {"Settings", "What differs in how the two were made"}})),
      instances_(new InstancePanel(session, "compare-instances")),
      winners_(new Segments("Winner", {{"Only A", "A is right and B is wrong"},
                                       {"Only B", "B is right and A is wrong"},
                                       {"Either", "One of the two is right"}})),
      tests_(new TableFrame(session, "Significance")),
      differences_(new TableFrame(session, "Settings that differ")) {
    setResultView(makeResultView());
    connectViews();
}

QWidget* ComparePage::makeResultView() {
    leaderboard_->setSubtitle("double-click a row to make it B");
    leaderboard_->addFooter(note_);
    instances_->list().addControl(winners_);
    for (QLabel* label : {note_, verdict_}) label->setWordWrap(true);
    verdict_->setAccessibleName("Verdict");

    auto* stack = new QStackedWidget;
    for (QWidget* detail : std::array<QWidget*, 3>{instances_, tests_, differences_})
        stack->addWidget(detail);
    connect(details_, &Segments::changed, stack, &QStackedWidget::setCurrentIndex);
    auto* bottom = new QWidget;
    auto* column = new QVBoxLayout(bottom);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->addWidget(details_);
    row->addSpacing(8);
    row->addWidget(verdict_, 1);
    column->addLayout(row);
    column->addWidget(stack, 1);
    QSplitter* top = makeSplitter("compare-top", Qt::Horizontal, {{leaderboard_, 62}, {plot_, 38}});
    return makeSplitter("compare", Qt::Vertical, {{top, 54}, {bottom, 46}});
}

void ComparePage::connectViews() {
    for (QComboBox* box : {boxA_, boxB_})
        connect(box, &QComboBox::currentIndexChanged, this, [this] { comparePair(); });
    connect(&reader_, &JobRunner::stopped, this, [this] { showWaiting(false); });
    connect(winners_, &Segments::changed, this, [this] { showInstances(); });
    connect(figure_, &FigureView::picked, this, [this](std::size_t part, int bar) {
        const QSignalBlocker quiet(winners_);
        winners_->setCurrent(bar >= 0 ? bar : eitherWinner);
        details_->setCurrent(0);
        part_ = part;
        showInstances();
    });
    connect(leaderboard_, &TableFrame::rowActivated, boxB_, &QComboBox::setCurrentIndex);
    connect(instances_, &InstancePanel::opened, this,
            [this](const Judgement& system, const Instance& instance) {
                if (&system != pair_->a.judgement.get()) return;
                const bool showsB =
                    !pair_->a.info.configuration || (winners_->current() == 1 && pair_->b.info.configuration);
                benchmark().openInGame(instance, showsB ? pair_->b.info : pair_->a.info);
            });
    onThemeChange(this, [this] { drawFigure(); });
}

QWidget* ComparePage::makeHeader() {
    return makeHeaderWith(
        {makeLabel("A", TextRole::Title), boxA_, makeLabel("B", TextRole::Title), boxB_, makeImportButton()});
}

void ComparePage::run() {
    benchmark().play();
}

std::vector<std::string> ComparePage::command() const {
    auto arguments = benchmark().arguments("compare");
    if (arguments.empty() || !pair_) return {};
    arguments.insert(arguments.end(), {systemArgument(pair_->a.info), systemArgument(pair_->b.info)});
    return arguments;
}

void ComparePage::follow() {
    benchmark().playIfUnplayed();
    const SharedCorpus& corpus = benchmark().corpus();
    const bool lacksPublished =
        hasPublishedSystems(*corpus) && !session().service<FetchedData>().contents().hasPublishedKeys;
    note_->setText(lacksPublished ? "File ▸ Data… fetches the answers of eight published systems."
                                  : benchmarkNote());
    note_->setVisible(!note_->text().isEmpty());
    std::vector<RunId> ids;
    QString key = qt(corpus->digest) + note_->text();
    for (const RunSummary& run : benchmark().runs()) {
        ids.push_back(run.id);
        key += runTitle(run) + qt(run.finishedAt);
    }
    if (ids.empty()) {
        wanted_.clear();
        showWaiting(benchmark().isPlaying());
    } else if (std::exchange(wanted_, key) != key) {
        const auto gather = [ids, corpus, load = benchmark().loader(),
                             &wordNet = session().wordNet()](const Job& job) {
            Field field;
            for (const RunId id : ids) {
                job.report("Reading runs", field.systems.size(), ids.size());
                field.systems.push_back(load(id, job));
            }
            addReferenceSystems(wordNet, corpus, field.systems);
            field.leaderboard = leaderboardOf(field.systems);
            return field;
        };
        reader_.run("Comparing runs", gather, [this](Field field) { showField(std::move(field)); });
    }
}

void ComparePage::showField(Field field) {
    systems_ = std::move(field.systems);
    leaderboard_->setTable(std::move(field.leaderboard));
    const QSignalBlocker quietA(boxA_);
    const QSignalBlocker quietB(boxB_);
    for (QComboBox* box : {boxA_, boxB_}) {
        box->clear();
        for (const JudgedRun& system : systems_)
            box->addItem(runTitle(system.info), qlonglong{system.info.id});
    }
    // What a user wants to know first is whether the last change helped.
    const int current = std::max(0, boxA_->findData(qlonglong{benchmark().currentRun().value_or(0)}));
    boxA_->setCurrentIndex(current);
    boxB_->setCurrentIndex(current > 0 ? current - 1 : 1);
    comparePair();
}

void ComparePage::comparePair() {
    tester_.run(
        "Testing the difference",
        [a = systems_[boxA_->currentIndex()], b = systems_[boxB_->currentIndex()]](const Job&) {
            return Pair{a, b, compareByPart(*a.judgement, *b.judgement)};
        },
        [this](Pair pair) {
            pair_ = std::move(pair);
            showPair();
        });
}

void ComparePage::showPair() {
    const auto& [a, b, parts] = *pair_;
    part_ = 0;
    showResult();
    verdict_->setText(qt(
        verdictOf(parts.front().comparison, runTitle(a.info).toStdString(), runTitle(b.info).toStdString())));
    tests_->setTable(comparisonTable(*a.judgement, *b.judgement, parts));
    differences_->setTable(differencesOf(a.info, b.info));
    differences_->setSubtitle(differences_->table().rows.empty() ? "none" : "");
    drawFigure();
    showInstances();
}

void ComparePage::drawFigure() {
    if (pair_) figure_->setFigure(pairFigure(pair_->parts, runTitle(pair_->a.info), runTitle(pair_->b.info)));
}

void ComparePage::showInstances() {
    if (!pair_) return;
    figure_->setSelected(part_ > 0 ? std::optional(part_) : std::nullopt);
    const int winner = winners_->current();
    instances_->setInstances(
        {pair_->a.judgement, pair_->b.judgement},
        [winner, comparison = pair_->parts[part_].comparison] {
            return std::array{comparison.onlyA, comparison.onlyB, comparison.disagreements()}[winner];
        },
        qt(pair_->parts[part_].name));
}

}  // namespace wsdg::ui
