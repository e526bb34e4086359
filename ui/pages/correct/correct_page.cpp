#include "pages/correct/correct_page.h"

#include <QBoxLayout>
#include <QPointer>
#include <QTableView>
#include <QTextEdit>

#include "bridge/text.h"
#include "bridge/user_texts.h"
#include "corpus/benchmark_writer.h"
#include "corpus/corpus_files.h"
#include "pages/correct/sense_chooser.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/document_box.h"
#include "views/empty_state.h"
#include "views/plot_export.h"
#include "views/table_frame.h"
#include "wsd/engine.h"

namespace wsdg::ui {

CorrectPage::CorrectPage(Session& session)
    : Page(session),
      workspace_(session.service<OpenWorkspace>()),
      queue_(new TableFrame(session, "Least certain first")),
      context_(new QTextEdit),
      chooser_(new SenseChooser),
      senses_(new Panel("Senses", chooser_)),
      player_(session.jobs(), Priority::Interactive),
      exporter_(session.jobs()) {
    context_->setReadOnly(true);
    context_->setFocusPolicy(Qt::NoFocus);
    queue_->view().setSelectionMode(QAbstractItemView::SingleSelection);
    queue_->setStretchColumn(2);
    queue_->addFooter(named(
        makeButton("Export as a benchmark…",
                   [this] {
                       const auto path = askSavePath(this, qt(review_->corpus->name) + " corrected", "xml");
                       if (path) exportTo(*path);
                   }),
        "Export as a benchmark", "Unified XML, with a key of the senses that you have checked"));
    senses_->addFooter(makeElidedLabel(
        "1–9 choose  ·  Enter confirms  ·  ↑ ↓ other senses  ·  ← → other words  ·  Backspace withdraws"));
    QSplitter* word =
        makeSplitter("correct/word", Qt::Vertical, {{new Panel("In context", context_), 1}, {senses_, 3}});
    state_ = new EmptyState(makeSplitter("correct/columns", Qt::Horizontal, {{queue_, 2}, {word, 3}}));
    state_->showMessage("Finding the least certain words…");
    setContent(state_);

    connect(queue_, &TableFrame::rowSelected, this, &CorrectPage::showWord);
    connect(&queue_->view(), &QTableView::clicked, chooser_, qOverload<>(&QWidget::setFocus));
    connect(queue_, &TableFrame::rowActivated, chooser_, qOverload<>(&QWidget::setFocus));
    connect(chooser_, &SenseChooser::chosen, this, [this](SenseId sense) {
        decide(sense);
        goToUnchecked(row_ + 1);
    });
    connect(chooser_, &SenseChooser::withdrawn, this, [this] { decide(std::nullopt); });
    connect(chooser_, &SenseChooser::stepped, this,
            [this](int direction) { queue_->view().selectRow(queue_->model().shownRow(row_) + direction); });
    connect(&session, &Session::selectionChanged, this, &CorrectPage::followSelection);
    connect(&player_, &JobRunner::stopped, this, [this] {
        review_.reset();
        state_->showMessage("Not played", "Run finds the least certain words.", "Run", [this] { run(); });
    });
    connect(&workspace_, &OpenWorkspace::replaced, this, [this] {
        review_.reset();
        state_->showMessage("Reading the corrections…");
        followSelection();
    });
    onThemeChange(this, [this] {
        if (review_) showWord(row_);
    });
}

QWidget* CorrectPage::makeHeader() {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(makeDocumentBox(session()));
    row->addSpacing(8);
    row->addWidget(makeElidedLabel("Check the senses of your text, and it becomes a benchmark."), 1);
    return header;
}

void CorrectPage::run() {
    const auto corpus = session().corpus();
    if (corpus->documents.empty()) {
        player_.cancel();
        return readCorrections(std::make_shared<const SenseReview>());
    }
    const auto work = [corpus, index = session().selection().document,
                       settings = session().configuration().settings,
                       &resources = session().resources()](const Job& job) {
        const Document& text = corpus->documents[index];
        SenseReview review{corpus, index, Engine(resources, settings, job).play(text, job)};
        review.order = leastCertainFirst(text, review.outcome);
        review.places = placesOfTerms(text);
        return std::make_shared<const SenseReview>(std::move(review));
    };
    player_.run("Finding the least certain words", work,
                [this](const SharedReview& review) { readCorrections(review); });
}

void CorrectPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    if (!player_.isBusy()) followSelection();
    chooser_->setFocus();
}

void CorrectPage::readCorrections(const SharedReview& review) {
    if (review->order.empty()) {
        review_.reset();
        return state_->showMessage("No word here has a sense to check",
                                   "Open a text with words that WordNet knows.", "Open the sample",
                                   [this] { session().openSample(); });
    }
    // Only now, since the user may have gone on correcting while the game was played.
    const auto list = [review, &wordNet = session().wordNet()](const std::optional<Workspace>& file,
                                                               const Job&) {
        return CheckList(*review, file ? file->corrections(review->document().id, wordNet) : Corrections(),
                         wordNet);
    };
    workspace_.read(player_, "Reading the corrections", list,
                    [this, review](CheckList listed) { begin(review, std::move(listed)); });
}

void CorrectPage::begin(const SharedReview& review, CheckList list) {
    review_ = review;
    corrections_ = std::move(list.corrections);
    isChecked_ = std::move(list.isChecked);
    const bool wasEmpty = !state_->isShowingContent();
    state_->showContent();
    queue_->setTable(std::move(list.table));
    showCount();
    goToUnchecked(0);
    if (isVisible() && wasEmpty) chooser_->setFocus();
}

void CorrectPage::followSelection() {
    if (!isVisible() || !session().corpus()) return;
    const Selection& selection = session().selection();
    if (!review_ || review_->corpus != session().corpus() || review_->documentIndex != selection.document)
        return run();
    const auto row = std::ranges::find(review_->order, selection.term);
    if (row != review_->order.end() && *row != review_->order[row_])
        queue_->selectRow(row - review_->order.begin());
}

void CorrectPage::showCount() {
    queue_->setSubtitle(QString("%1 of %2 checked")
                            .arg(std::count(isChecked_.begin(), isChecked_.end(), true))
                            .arg(isChecked_.size()));
}

void CorrectPage::showWord(std::size_t row) {
    if (!review_) return;
    row_ = row;
    const std::uint32_t index = review_->order[row];
    const Term& term = document().terms[index];
    showContext(term);
    senses_->setSubtitle("of “" + qt(document().textOf(term)).simplified() + "”");
    chooser_->showTerm(session().wordNet(), document(), term, review_->outcome.shares(index),
                       usersSense(row));
    if (review_->corpus == session().corpus()) session().select({review_->documentIndex, index});
}

void CorrectPage::showContext(const Term& term) {
    const Document& text = document();
    const std::size_t sentence = text.sentenceOf(term.firstToken);
    const auto tokens = text.sentence(sentence);
    const auto before = sentence > 0 ? text.sentence(sentence - 1) : tokens;
    const auto after = sentence + 1 < text.sentenceStarts.size() ? text.sentence(sentence + 1) : tokens;

    context_->clear();
    QTextCursor cursor(context_->document());
    std::uint32_t at = (before.empty() ? tokens : before).front().begin;
    const auto writeUpTo = [&](std::uint32_t end, const QColor& ink, bool isWord = false) {
        QTextCharFormat format;
        format.setFont(uiFont(16, isWord ? QFont::DemiBold : QFont::Normal));
        format.setForeground(ink);
        if (isWord) format.setBackground(colours().accentSoft);
        cursor.insertText(
            qt(std::string_view(text.text).substr(at, end - at)).remove('\r').replace('\n', ' '), format);
        at = end;
    };
    writeUpTo(tokens.front().begin, colours().muted);
    writeUpTo(text.tokens[term.firstToken].begin, colours().text);
    writeUpTo(text.tokens[term.lastToken].end, colours().accent, true);
    const int wordEnd = cursor.position();
    writeUpTo(std::max(at, tokens.back().end), colours().text);
    if (!after.empty()) writeUpTo(std::max(at, after.back().end), colours().muted);
    cursor.setPosition(wordEnd);
    context_->setTextCursor(cursor);  // Scrolls the word into view.
}

void CorrectPage::goToUnchecked(std::size_t from) {
    const std::size_t count = review_->order.size();
    std::size_t row = std::min(from, count - 1);
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t candidate = (from + step) % count;
        if (isChecked_[candidate] || queue_->model().shownRow(candidate) < 0) continue;
        row = candidate;
        break;
    }
    showWord(row);
    queue_->selectRow(row);
}

void CorrectPage::decide(std::optional<SenseId> sense) {
    if (!review_ || sense == usersSense(row_)) return;
    const auto setter = [&](std::optional<SenseId> value) {
        return [page = QPointer(this), &workspace = workspace_, &wordNet = session().wordNet(), value,
                name = document().id, place = review_->placeOf(row_)] {
            workspace.enqueue(
                [=, &wordNet](const Workspace& file) { file.correct(name, place, value, wordNet); });
            if (page) page->showCorrection(name, place, value);
        };
    };
    session().service<UserTexts>().keep(document());
    session().perform("correction", setter(sense), setter(usersSense(row_)));
}

void CorrectPage::showCorrection(const std::string& textName, const WordPlace& place,
                                 std::optional<SenseId> sense) {
    if (!review_ || document().id != textName) return;
    corrections_.erase(place);
    if (sense) corrections_[place] = *sense;
    const auto term = std::ranges::find_if(
        review_->order, [&](std::uint32_t index) { return review_->places[index] == place; });
    if (term == review_->order.end()) return;
    const std::size_t row = term - review_->order.begin();
    isChecked_[row] = sense.has_value();
    queue_->model().setRow(row, review_->cellsOf(row, sense, session().wordNet()));
    showCount();
    showWord(row);
    queue_->selectRow(row);
}

void CorrectPage::exportTo(const std::filesystem::path& path) {
    const auto work = [path, source = session().corpus(), turn = workspace_.turn(),
                       &wordNet = session().wordNet()](const Job& job) {
        const std::optional<Workspace> file = turn(job);
        Corpus corpus = *source;
        for (Document& text : corpus.documents) {
            job.throwIfCancelled();
            if (file) applyCorrections(file->corrections(text.id, wordNet), wordNet, text);
        }
        return writeBenchmark(corpus, wordNet, path);
    };
    exporter_.run("Exporting the benchmark", work, [this](const std::filesystem::path& xml) {
        session().offer("Wrote " + qt(xml.string()) + ", and " + qt(goldKeyBeside(xml).filename().string()) +
                            " beside it.",
                        "Open it", [&session = session(), xml] { session.open({xml}); });
    });
}

}  // namespace wsdg::ui
