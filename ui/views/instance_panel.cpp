#include "views/instance_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

#include "bridge/text.h"
#include "eval/instance_table.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/empty_state.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

// A long list shows its first rows until the rest is asked for, so that a change of slice is drawn at once.
constexpr std::size_t longList = 3000;
constexpr std::size_t rowsAtFirst = 500;

QString sentenceHtml(const Document& document, const Term& term) {
    const auto [before, word, after] = contextOf(document, term, 30);
    return QString("%1<b style='background: %2'>%3</b>%4")
        .arg(qt(escapeHtml(before)), colours().accentSoft.name(), qt(escapeHtml(word)),
             qt(escapeHtml(after)));
}

QString answerHeading(const Judgement& system, const Instance& instance, const QString& who) {
    QString heading = (instance.credit == 1 ? "✓ " : "✗ ") + who + (system.isOracle() ? " (oracle)" : "");
    if (system.has(Facet::Confidence))
        heading += QString(", %1% sure").arg(qRound(100 * instance.probability));
    return heading;
}

}  // namespace

InstancePanel::InstancePanel(Session& session, const QString& name)
    : list_(new TableFrame(session, "Instances")),
      showAll_(makeButton({},
                          [this] {
                              if (!lister_.isBusy())
                                  fillList(systems_, [all = subset_] { return all; }, description_, true);
                          })),
      detailState_(new EmptyState(makeDetail())),
      detail_(new Panel("Instance", detailState_)),
      lister_(session.jobs(), Priority::Interactive) {
    showAll_->setAccessibleName("List all instances");
    showAll_->setFlat(true);
    list_->addFooter(showAll_);
    showAll_->hide();
    list_->view().horizontalHeader()->setResizeContentsPrecision(25);

    QPushButton* openButton = makeButton("Open in Game", [this] { open(current_); });
    detail_->addControl(named(openButton, "Open in Game", "Replay this word's game (double-click a row)"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeSplitter(name, Qt::Horizontal, {{list_, 62}, {detail_, 38}}));
    connect(list_, &TableFrame::rowSelected, this, &InstancePanel::showDetail);
    connect(list_, &TableFrame::rowActivated, this, &InstancePanel::open);
    onThemeChange(this, [this] { showDetail(current_); });
}

QWidget* InstancePanel::makeDetail() {
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(2, 4, 2, 0);
    column->setSpacing(12);
    sentence_ = makeWrappedLabel(TextRole::Body);
    sentence_->setTextFormat(Qt::RichText);
    sentence_->setAccessibleName("Sentence");
    column->addWidget(sentence_);

    auto* row = new QHBoxLayout;
    for (int count = 0; count < 3; ++count) {
        const SenseCard& card =
            cards_.emplace_back(new QWidget, makeWrappedLabel(TextRole::Muted),
                                makeWrappedLabel(TextRole::Title), makeWrappedLabel(TextRole::Body));
        auto* lines = new QVBoxLayout(card.frame);
        lines->setContentsMargins({});
        lines->setSpacing(2);
        for (QLabel* label : {card.heading, card.name, card.gloss}) lines->addWidget(label);
        lines->addStretch();
        row->addWidget(card.frame, 1);
    }
    column->addLayout(row, 1);

    auto* scroller = new QScrollArea;
    scroller->setAccessibleName("The selected instance");
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(detail);
    scroller->viewport()->setAutoFillBackground(false);
    detail->setAutoFillBackground(false);
    return scroller;
}

void InstancePanel::setInstances(const std::vector<SharedJudgement>& systems,
                                 const std::function<Subset()>& select, const QString& description) {
    fillList(systems, select, description, false);
}

void InstancePanel::fillList(const std::vector<SharedJudgement>& systems,
                             const std::function<Subset()>& select, const QString& description,
                             bool listsAll) {
    const auto list = [systems, select, listsAll](const Job&) {
        std::vector<const Judgement*> judgements;
        judgements.reserve(systems.size());
        for (const SharedJudgement& system : systems) judgements.push_back(system.get());
        Subset subset = select();
        const bool isCut = !listsAll && subset.size() > longList;
        Table table =
            instanceTable(judgements, {subset.begin(), isCut ? subset.begin() + rowsAtFirst : subset.end()});
        return std::pair(std::move(subset), std::move(table));
    };
    lister_.run("Listing instances", list, [this, systems, description](std::pair<Subset, Table> listed) {
        systems_ = systems;
        subset_ = std::move(listed.first);
        description_ = description;
        showList(std::move(listed.second));
    });
}

void InstancePanel::showList(Table table) {
    const std::size_t listed = table.rows.size();
    list_->setTable(std::move(table));
    list_->setSubtitle(QString("%L1 · %2").arg(subset_.size()).arg(description_));
    showAll_->setText(QString("The first %L1 are listed. List all %L2").arg(listed).arg(subset_.size()));
    showAll_->setVisible(listed < subset_.size());
    if (list_->model().rowCount() > 0) {
        list_->selectRow(list_->model().sourceRow(0));
    } else {
        showDetail(0);
    }
}

void InstancePanel::showDetail(std::size_t row) {
    current_ = row;
    if (row >= subset_.size()) {
        detail_->setSubtitle({});
        detailState_->showMessage("No instances here");
        return;
    }
    const Judgement& first = *systems_.front();
    const WordNet& wordNet = first.wordNet();
    const Instance& shared = first.instances()[subset_[row]];
    const Term& term = first.termOf(shared);
    const auto fill = [&](const SenseCard& card, const QString& heading, std::optional<SenseId> sense) {
        card.heading->setText(heading);
        card.name->setText(sense ? qt(wordNet.name(*sense)) : "no answer");
        card.gloss->setText(sense ? qt(wordNet.definition(wordNet.synsetOf(*sense))) : "");
    };
    detail_->setSubtitle(qt(term.id));
    sentence_->setText(sentenceHtml(first.documentOf(shared), term));
    fill(cards_[0], term.gold.size() > 1 ? QString("Gold, one of %1").arg(term.gold.size()) : "Gold",
         shared.gold);
    for (std::size_t index = 0; index < systems_.size(); ++index) {
        const Instance& instance = systems_[index]->instances()[subset_[row]];
        const QString who = systems_.size() == 1 ? "Chosen" : std::array{"A", "B"}[index];
        fill(cards_[index + 1], answerHeading(*systems_[index], instance, who), instance.answer);
    }
    cards_[2].frame->setVisible(systems_.size() == 2);
    detailState_->showContent();
}

void InstancePanel::open(std::size_t row) {
    if (row < subset_.size()) emit opened(*systems_.front(), systems_.front()->instances()[subset_[row]]);
}

}  // namespace wsdg::ui
