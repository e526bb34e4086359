#include "pages/pairs/pairs_page.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <algorithm>

#include "bridge/text.h"
#include "io/data_sets.h"
#include "io/locations.h"
#include "pages/data/data_dialog.h"
#include "pages/pairs/pair_panel.h"
#include "pages/pairs/set_panel.h"
#include "pairs/pair_export.h"
#include "views/controls.h"
#include "views/segments.h"

namespace wsdg::ui {

PairsPage::PairsPage(Session& session)
    : Page(session),
      pair_(new PairPanel(session)),
      results_(new SetPanel(session, *pair_)),
      finder_(session.jobs()),
      exporter_(session.jobs()),
      runner_(session.jobs()) {
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(makeSetRow());
    column->addWidget(results_, 1);
    setContent(makeSplitter("pairs", Qt::Horizontal, {{pair_, 3}, {right, 5}}));
    source_ = sources_.front();
    connect(&runner_, &JobRunner::stopped, this, [this] {
        if (shown_ && !runner_.isBusy()) showSource(*shown_);
    });
}

QWidget* PairsPage::makeSetRow() {
    std::vector<Segments::Choice> choices = {
        {"Sentences", "A small example: do two sentences say the same?"},
        {"Words", "A small example: does a word mean the same in two sentences?"}};
    sources_ = {{.file = resourcePath("sample/sentence-pairs.tsv")},
                {.file = resourcePath("sample/word-pairs.tsv")}};
    for (const PairTask& task : pairTasks()) {
        choices.push_back({qt(task.title), qt(task.question)});
        sources_.push_back({&task});
    }
    choices.push_back(
        {"Your file…", "A CSV or TSV with the columns sentence1 and sentence2, and maybe word and label"});
    sources_.emplace_back();
    sets_ = new Segments("Set", choices);
    for (int index = 0; index < std::ssize(sources_); ++index)
        connect(sets_->button(index), &QAbstractButton::clicked, this,
                [this, index] { chooseSource(index); });

    auto* frame = new QFrame;
    frame->setObjectName("panel");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(makeLabel("Set", TextRole::Title));
    row->addWidget(sets_);
    row->addStretch();
    row->addWidget(named(makeButton("Export vectors…", [this] { exportVectors(); }), "Export vectors",
                         "Writes the sense vectors of the set's words and sentences as .npy"));
    return frame;
}

void PairsPage::chooseSource(int index) {
    finder_.cancel();
    const Source& source = sources_[index];
    if (&source == &sources_.back()) {
        const QString file =
            QFileDialog::getOpenFileName(this, "Open pairs", {}, "Pairs (*.tsv *.csv *.txt);;All files (*)");
        return file.isEmpty() ? showSource(source_) : openFile(pathOf(file));
    }
    if (source.task == nullptr) return play(source);
    const auto isFetched = [task = source.task](const Job&) { return findData(task->name).has_value(); };
    finder_.run("Checking the data", isFetched, [this, source](bool isThere) {
        if (isThere) return play(source);
        showSource(source_);
        session().offer(qt(source.task->title) + " hasn't been downloaded yet.", "Data…",
                        [this] { showDialog<DataDialog>(session(), *this); });
    });
}

void PairsPage::openFile(const std::filesystem::path& file) {
    play({.file = std::filesystem::absolute(file)});
}

void PairsPage::showSource(const Source& source) {
    source_ = source;
    const auto known = std::find(sources_.begin(), sources_.end() - 1, source);
    sets_->setCurrent(static_cast<int>(known - sources_.begin()));
}

// The open corpus means nothing here, so only a change of settings plays the set again.
void PairsPage::refresh() {
    if (played_ != session().configuration().settings) run();
}

void PairsPage::run() {
    play(Source(source_));
}

void PairsPage::play(const Source& source) {
    played_ = session().configuration().settings;
    const auto work = [source, settings = *played_, &resources = session().resources()](const Job& job) {
        const WordNet& wordNet = resources.wordNet(job);
        PairSet set =
            source.task != nullptr ? source.task->read({}, wordNet) : readLonePairs(source.file, wordNet);
        auto player = std::make_unique<const PairPlayer>(resources, set, settings, PairVectors(), job);
        PairResults results = runPairs(std::move(set), *player, std::nullopt, job);
        return std::make_shared<const PlayedSet>(PlayedSet{std::move(player), std::move(results)});
    };
    runner_.run("Playing the pairs", work, [this, source](SharedPlayedSet set) {
        set_ = std::move(set);
        results_->setSet(set_, std::exchange(shown_, source) != source);
    });
    showSource(source);
}

void PairsPage::exportVectors() {
    if (!set_) return;
    const QString folder = QFileDialog::getExistingDirectory(this, "A folder for the vectors");
    if (folder.isEmpty()) return;
    const auto work = [set = set_, method = results_->scorer()->method, folder](const Job& job) {
        exportPairVectors(set->results.listedPairs(), *set->player, method, pathOf(folder), job);
        return folder;
    };
    exporter_.run("Writing vectors", work, [this](const QString& written) {
        session().showStatus("Saved sentences.npy, words.npy and words.csv in " + written);
    });
}

std::vector<std::string> PairsPage::command() const {
    if (!set_) return {};
    std::vector<std::string> arguments = {"pairs"};
    if (shown_->task != nullptr) {
        arguments.push_back(shown_->task->name);
    } else {
        arguments.insert(arguments.end(), {set_->results.isFitted() ? "evaluate" : "score", shown_->file});
    }
    if (results_->scorer() != &set_->results.methods[set_->results.chosen].scorer)
        arguments.insert(arguments.end(), {"--method", infoOf(results_->scorer()->method).name});
    std::ranges::move(session().configuration().arguments(), std::back_inserter(arguments));
    return arguments;
}

}  // namespace wsdg::ui
