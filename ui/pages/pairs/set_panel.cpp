#include "pages/pairs/set_panel.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QSignalBlocker>
#include <QTableView>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "bridge/text.h"
#include "pages/pairs/pair_panel.h"
#include "pairs/pair_tables.h"
#include "views/controls.h"
#include "views/pairs/score_plot.h"
#include "views/plot_frame.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

constexpr std::size_t mostMissesListed = 300;

// Only the figure that choices go by: the others are under the plot, for the chosen method.
Table compactMethods(const PairResults& results) {
    Table table{{{"Method"}}};
    if (results.reportsTest()) table.columns.push_back({"Dev.", 1});
    if (results.isFitted()) table.columns.push_back({results.baseline.development.figures.front().name, 1});
    const auto addRow = [&](const std::string& name, const MethodResult& result) {
        auto& row = table.rows.emplace_back(1, name);
        for (const PairAnswers* split : {&result.development, &result.test}) {
            if (!split->figures.empty()) row.emplace_back(split->figures.front().value);
        }
    };
    for (const MethodResult& result : results.methods) addRow(labelOf(result.scorer), result);
    if (results.isFitted()) addRow(baselineName(results), results.baseline);
    return table;
}

void dropColumn(Table& table, std::string_view title) {
    const auto index = std::ranges::find(table.columns, title, &Column::title) - table.columns.begin();
    table.columns.erase(table.columns.begin() + index);
    for (auto& row : table.rows) row.erase(row.begin() + index);
}

/// How a method does on a set, at its fitted threshold or at the user's.
struct SetVerdict {
    QString figures;
    QString note;
    std::vector<std::size_t> pairOfRow;
    Table misses;
};

QString figuresText(const std::vector<float>& given, const std::vector<float>& gold, bool isGraded) {
    if (gold.empty()) return "Add a column named label to score the methods.";
    QStringList parts;
    for (const PairFigure& figure : figuresOf(given, gold, isGraded)) {
        const QString part = qt(figure.name + ' ' + figure.valueText() + " (" + figure.intervalText() + ')');
        parts.push_back(QString(part).replace(' ', QChar::Nbsp));
    }
    return parts.join(" · ");
}

SetVerdict verdictOnSet(const PairResults& results, const MethodResult& method,
                        std::optional<float> threshold) {
    const std::vector<float>& scores = results.listed(method).scores;
    const std::vector<float> gold = goldOf(results.listedPairs());
    std::vector<float> given = results.listed(method).answers;
    if (threshold) {
        std::ranges::transform(scores, given.begin(), [&](float score) {
            return AnswerRule{.threshold = *threshold}.answer(score);
        });
    }
    SetVerdict verdict{figuresText(given, gold, method.scorer.rule.isGraded),
                       "double-click to open a pair's game"};
    // Unlike the table's, such figures come from a threshold that has seen these pairs.
    if (threshold && (*threshold != method.scorer.rule.threshold || !results.reportsTest()))
        verdict.figures += ", at this threshold";

    std::vector<std::size_t>& listed = verdict.pairOfRow;
    listed.resize(results.listedPairs().size());
    std::iota(listed.begin(), listed.end(), 0);
    if (!gold.empty()) {
        std::erase_if(listed, [&](std::size_t pair) { return given[pair] == gold[pair]; });
        std::ranges::stable_sort(listed, std::greater(), [&](std::size_t pair) {
            return std::abs(threshold ? scores[pair] - *threshold : given[pair] - gold[pair]);
        });
    }
    if (threshold) verdict.note.prepend(QString("%L1 wrong · ").arg(listed.size()));
    if (!gold.empty()) listed.resize(std::min(listed.size(), mostMissesListed));
    verdict.misses = pairsTable(results, {.scores = scores, .answers = given}, listed);
    // The sentences need the room, and a miss's answer follows from its label.
    if (!gold.empty()) dropColumn(verdict.misses, "Line");
    if (threshold) dropColumn(verdict.misses, "Answer");
    return verdict;
}

}  // namespace

SetPanel::SetPanel(Session& session, PairPanel& pair)
    : pair_(pair),
      methods_(new TableFrame(session, "Methods")),
      description_(makeLabel({}, TextRole::Muted)),
      plot_(new ScorePlot),
      plotPanel_(new PlotFrame(session, "Scores", plot_->widget(), [this] { return plot_->table(); })),
      thresholdRow_(new QWidget),
      threshold_(named(new QDoubleSpinBox, "Threshold", "A pair that scores this or more is answered yes")),
      figures_(named(makeLabel(), "Figures of the set", "With their 95 % intervals")),
      misses_(new TableFrame(session, "Worst misses")),
      scorer_(session.jobs(), Priority::Interactive) {
    plot_->widget()->setAccessibleName("Plot of the scores");
    description_->setWordWrap(true);
    methods_->addFooter(description_);
    methods_->setStretchColumn(0);
    plotPanel_->addFooter(makePlotFooter());
    auto* above = makeSplitter("pairs/methods", Qt::Horizontal, {{methods_, 1}, {plotPanel_, 1}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeSplitter("pairs/set", Qt::Vertical, {{above, 2}, {misses_, 1}}));

    connect(methods_, &TableFrame::rowSelected, this, [this](std::size_t row) {
        if (row < set_->results.methods.size()) chooseMethod(row);
    });
    connect(plot_, &ScorePlot::thresholdDragged, threshold_, &QDoubleSpinBox::setValue);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { setThreshold(static_cast<float>(value)); });
    connect(plot_, &ScorePlot::picked, this, [this](std::size_t index) { pick(index); });
    connect(misses_, &TableFrame::rowSelected, this, [this](std::size_t row) { pick(pairOfRow_[row]); });
    connect(misses_, &TableFrame::rowActivated, this,
            [this](std::size_t row) { pick(pairOfRow_[row], true); });
}

QWidget* SetPanel::makePlotFooter() {
    threshold_->setRange(-1.1, 1.1);
    threshold_->setDecimals(3);
    threshold_->setSingleStep(0.01);
    auto* row = new QHBoxLayout(thresholdRow_);
    row->setContentsMargins({});
    row->addWidget(makeLabel("Threshold", TextRole::Muted));
    row->addWidget(threshold_);
    row->addWidget(makeToolButton("reset", "Back to the fitted threshold",
                                  [this] { setThreshold(scorer()->rule.threshold); }));
    row->addStretch();
    thresholdRow_->hide();
    figures_->setWordWrap(true);
    auto* footer = new QWidget;
    auto* column = new QVBoxLayout(footer);
    column->setContentsMargins({});
    column->addWidget(figures_);
    column->addWidget(thresholdRow_);
    return footer;
}

bool SetPanel::hasThreshold() const {
    return set_->results.isFitted() && !scorer()->rule.isGraded;
}

void SetPanel::setSet(SharedPlayedSet set, bool isNew) {
    set_ = std::move(set);
    const PairResults& results = set_->results;
    pair_.setSet(set_);
    showMisses({}, {});  // They are of the last set.
    if (isNew || picked_ >= pairs().size()) picked_ = 0;
    const QSignalBlocker blocker(methods_);
    methods_->setTable(compactMethods(results));
    methods_->selectRow(results.chosen);
    plotPanel_->setSubtitle(countText(pairs().size(), results.reportsTest() ? "test pair" : "pair"));
    methods_->setSubtitle(results.isFitted() && !results.reportsTest() ? "cross-validated" : "");
    misses_->setTitle(results.isFitted() ? "Worst misses" : "Pairs");
    chooseMethod(results.chosen);
    if (isNew && pair_.isTyped()) pick(picked_);
}

void SetPanel::chooseMethod(std::size_t method) {
    method_ = method;
    const PairResults& results = set_->results;
    const PairMethodInfo& info = infoOf(scorer()->method);
    description_->setText(qt(results.set.hasTargets() ? info.ofTargets : info.ofSentences) + ". " +
                          qt(meaningOfVectors(scorer()->vectors)));
    plot_->setData({answers().scores,
                    goldOf(pairs()),
                    scorer()->rule.isGraded,
                    {"label " + qt(results.set.answerWords[0]), "label " + qt(results.set.answerWords[1])}});
    thresholdRow_->setVisible(hasThreshold());
    setThreshold(scorer()->rule.threshold);
    if (!pair_.isTyped()) pick(picked_);
}

void SetPanel::setThreshold(float threshold) {
    const QSignalBlocker blocker(threshold_);
    if (std::abs(threshold_->value() - threshold) > 1e-6) threshold_->setValue(threshold);
    plot_->setThreshold(hasThreshold() ? std::optional<double>(threshold) : std::nullopt);
    pair_.setMethod(method_, threshold);
    const auto judge = [set = set_, method = method_,
                        cut = hasThreshold() ? std::optional(threshold) : std::nullopt](const Job&) {
        return verdictOnSet(set->results, set->results.methods[method], cut);
    };
    scorer_.run("Scoring the pairs", judge, [this](SetVerdict verdict) {
        figures_->setText(verdict.figures);
        misses_->setSubtitle(verdict.note);
        showMisses(std::move(verdict.misses), std::move(verdict.pairOfRow));
    });
}

void SetPanel::showMisses(Table table, std::vector<std::size_t> pairOfRow) {
    const QSignalBlocker blocker(misses_);
    pairOfRow_ = std::move(pairOfRow);
    QHeaderView& header = *misses_->view().horizontalHeader();
    header.setSectionResizeMode(QHeaderView::Interactive);
    misses_->setTable(std::move(table));
    for (int column = std::max(header.count() - 2, 0); column < header.count(); ++column)
        header.setSectionResizeMode(column, QHeaderView::Stretch);
}

void SetPanel::pick(std::size_t pair, bool opensGame) {
    picked_ = pair;
    plot_->setMarked(pair);
    pair_.showPair(pairs()[pair], answers().scores[pair], opensGame);
}

}  // namespace wsdg::ui
