#include "pages/runs/runs_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTableView>

#include <fmt/format.h>

#include "bridge/text.h"
#include "experiment/judge_run.h"
#include "experiment/repeat_run.h"
#include "pages/data/data_dialog.h"
#include "pages/runs/run_editor.h"
#include "pages/runs/training_dialog.h"
#include "report/run_report.h"
#include "views/controls.h"
#include "views/plot_export.h"
#include "views/table_frame.h"

namespace wsdg::ui {

RunsPage::RunsPage(Session& session)
    : BenchmarkPage(session),
      runs_(session.service<RunList>()),
      table_(new TableFrame(session, "Runs")),
      details_(new TableFrame(session, "Settings and inputs")),
      editor_(new RunEditor(runs_)),
      player_(session.jobs()),
      exporter_(session.jobs()) {
    table_->addFooter(makeButtons());
    QSplitter* below = makeSplitter("runs/details", Qt::Horizontal, {{editor_, 2}, {details_, 3}});
    setResultView(makeSplitter("runs/rows", Qt::Vertical, {{table_, 3}, {below, 2}}));

    QTableView& view = table_->view();
    view.addAction("Rename", QKeySequence(Qt::Key_F2), this, [this] { editor_->startRenaming(); })
        ->setShortcutContext(Qt::WidgetShortcut);
    view.addAction("Delete", QKeySequence::Delete, this, [this] { removeSelected(); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPage::showSelection);
    connect(table_, &TableFrame::rowActivated, this, &RunsPage::analyse);
    connect(&runs_, &RunList::changed, this, [this] { showRuns(selectedRuns()); });
    connect(&runs_, &RunList::currentChanged, this, [this] { showRuns({}); });
    connect(&session.service<OpenWorkspace>(), &OpenWorkspace::replaced, this,
            [this] { showRuns(selectedRuns()); });
    // Sorting and filtering clear the selection without a word.
    connect(&table_->model(), &QAbstractItemModel::modelReset, this, &RunsPage::showSelection);
    showRuns({});
}

QWidget* RunsPage::makeHeader() {
    QPushButton* data = makeButton("Data…", [this] { showDialog<DataDialog>(session(), *this); });
    QPushButton* train = makeButton("Train…", [this] { showDialog<TrainingDialog>(session(), *this); });
    return makeHeaderWith({makeImportButton(), named(data, "Get data", "Download the public benchmarks"),
                           named(train, "Train a model", "Train a sense model on tagged corpora"),
                           makeElidedLabel("Run and Import use this benchmark.")});
}

QWidget* RunsPage::makeButtons() {
    analyse_ = named(makeButton("Analyse", [this] { analyse(); }), "Analyse",
                     "Open this run on the Errors page (Enter)");
    repeat_ = named(makeButton("Repeat", [this] { repeat(); }), "Repeat",
                    "Play it again, and see whether any answer changes");
    const auto adopt = [this] {
        session().setConfiguration(*runs_.find(selectedRuns().at(0))->configuration);
        session().showStatus("The window now has this run's settings.");
    };
    adopt_ =
        named(makeButton("Use its settings", adopt), "Use its settings", "Make them the window's settings");
    export_ = makeExportMenu();
    delete_ = named(makeButton("Delete", [this] { removeSelected(); }), "Delete", "Undo brings it back");

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 4, 4, 2);
    for (QPushButton* button : {analyse_, repeat_, adopt_, export_}) row->addWidget(button);
    row->addStretch();
    row->addWidget(delete_);
    return buttons;
}

QPushButton* RunsPage::makeExportMenu() {
    auto* button = named(new QPushButton("Export"), "Export runs",
                         "A report on one run or several, or one run's answers");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const auto& [text, extension] : {std::pair("HTML report…", "html"),
                                          {"Key file…", "key"},
                                          {"Answers as CSV…", "csv"},
                                          {"Settings…", "toml"}}) {
        const bool takesSeveral = menu->isEmpty();
        QAction* action = menu->addAction(text, this, [this, extension = extension] {
            const auto ids = selectedRuns();
            const QString title = ids.size() == 1 ? qt(runs_.find(ids[0])->label()) : "comparison";
            if (const auto path = askSavePath(this, title, extension)) exportTo(*path);
        });
        connect(menu, &QMenu::aboutToShow, action,
                [=, this] { action->setEnabled(takesSeveral || selectedRuns().size() == 1); });
    }
    return button;
}

void RunsPage::run() {
    benchmark().play();
}

void RunsPage::follow() {
    runs_.runs().empty() ? showWaiting(benchmark().isPlaying() || !runs_.isListed()) : showResult();
}

std::vector<std::string> RunsPage::command() const {
    if (const auto ids = selectedRuns(); ids.size() == 1) return runs_.find(ids[0])->arguments();
    const auto& file = session().service<OpenWorkspace>().file();
    return file ? std::vector<std::string>{"runs", "list", "--workspace", file->path()}
                : std::vector<std::string>();
}

void RunsPage::exportTo(const std::filesystem::path& path) {
    const auto write = [path, ids = selectedRuns(), load = runs_.loader(),
                        &resources = session().resources()](const Job& job) {
        std::vector<SharedRun> held;
        std::vector<const Run*> runs;
        for (const RunId id : ids) runs.push_back(held.emplace_back(load(id, job)).get());
        exportRuns(runs, resources.wordNet(job), path);
        return qt(path.string());
    };
    exporter_.run("Exporting", write, [this](const QString& file) { session().showStatus("Saved " + file); });
}

void RunsPage::showRuns(std::vector<RunId> selected) {
    const std::vector<RunSummary> runs(runs_.runs().rbegin(), runs_.runs().rend());
    std::erase_if(selected, [this](RunId id) { return runs_.find(id) == nullptr; });
    if (selected.empty() && runs_.current()) selected = {*runs_.current()};

    isFilling_ = true;
    ids_.clear();
    for (const RunSummary& run : runs) ids_.push_back(run.id);
    table_->setTable(runsTable(runs));
    for (const RunId id : selected) {
        const QModelIndex index =
            table_->model().index(table_->model().shownRow(std::ranges::find(ids_, id) - ids_.begin()), 0);
        table_->view().selectionModel()->setCurrentIndex(
            index, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
    isFilling_ = false;
    showSelection();

    const QString workspace = session().service<OpenWorkspace>().title();
    table_->setSubtitle(workspace + " · " + countText(runs.size(), "run"));
    follow();
}

void RunsPage::showSelection() {
    if (isFilling_) return;
    const auto ids = selectedRuns();
    const RunSummary* only = ids.size() == 1 ? runs_.find(ids[0]) : nullptr;
    analyse_->setEnabled(only != nullptr);
    for (QPushButton* button : {repeat_, adopt_}) button->setEnabled(only != nullptr && only->configuration);
    for (QPushButton* button : {export_, delete_}) button->setEnabled(!ids.empty());

    const bool isPair = ids.size() == 2;
    details_->setTitle(isPair ? "What differs" : "Settings and inputs");
    if (isPair) {
        details_->setSubtitle(QString("A is run %1, and B is run %2").arg(ids[0]).arg(ids[1]));
        details_->setTable(differencesOf(*runs_.find(ids[0]), *runs_.find(ids[1])));
    } else {
        details_->setSubtitle(only != nullptr ? "Select two runs to see what differs"
                                              : "Select one run, or two");
        details_->setTable(only != nullptr ? runDetails(*only) : Table());
    }
    editor_->showRun(only != nullptr ? std::optional(only->id) : std::nullopt);
}

std::vector<RunId> RunsPage::selectedRuns() const {
    std::vector<RunId> ids;
    for (const std::size_t row : table_->selectedRows()) ids.push_back(ids_[row]);
    return ids;
}

void RunsPage::repeat() {
    const auto play = [id = selectedRuns().at(0), load = runs_.loader(),
                       &resources = session().resources()](const Job& job) {
        const SharedRun before = load(id, job);
        Run again = repeatRun(resources, *before, job);
        again.notes = fmt::format("Repeats run {}. {}", id, verdictOnRepeat(*before, again));
        return again;
    };
    player_.run("Repeating a run", play, [this](Run run) { runs_.add(std::move(run)); });
}

void RunsPage::removeSelected() {
    const auto ids = selectedRuns();
    if (ids.empty()) return;
    runs_.remove(ids);
    session().showStatus("Deleted " + countText(ids.size(), "run") + ". Undo (Ctrl+Z) brings " +
                         (ids.size() == 1 ? "it" : "them") + " back.");
}

void RunsPage::analyse() {
    const auto ids = selectedRuns();
    if (ids.empty()) return;
    runs_.setCurrent(ids.front());
    session().showPage("errors");
}

}  // namespace wsdg::ui
