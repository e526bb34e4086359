#include "pages/benchmark_page.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>

#include "bridge/fetched_data.h"
#include "bridge/text.h"
#include "eval/builtin_benchmark.h"
#include "views/controls.h"
#include "views/empty_state.h"

namespace wsdg::ui {

BenchmarkPage::BenchmarkPage(Session& session)
    : Page(session), benchmark_(session.service<Benchmark>()), benchmarkBox_(makeNarrowBox("Benchmark", 14)) {
    connect(&benchmark_, &Benchmark::changed, this, [this] { refresh(); });
    connect(&session.service<FetchedData>(), &FetchedData::changed, this, [this] { refresh(); });
    connect(benchmarkBox_, &QComboBox::activated, this,
            [this] { benchmark_.choose(benchmarkBox_->currentData().toString().toStdString()); });
}

void BenchmarkPage::setResultView(QWidget* view) {
    state_ = new EmptyState(view);
    setContent(state_);
    showWaiting(true);
}

void BenchmarkPage::showResult() {
    state_->showContent();
}

void BenchmarkPage::showWaiting(bool isBusy) {
    if (isBusy) {
        state_->showMessage("Working…", "The status bar shows how far it has come.");
    } else if (benchmark_.corpus()) {
        state_->showMessage("No result for this benchmark yet", "A run plays it with the current settings.",
                            "Run", [this] { run(); });
    } else {
        state_->showMessage("No benchmark is open", "Choose one above, or open a corpus that has a gold key.",
                            "Use the built-in benchmark",
                            [this] { benchmark_.choose(std::string(builtinName)); });
    }
}

QWidget* BenchmarkPage::makeHeaderWith(std::initializer_list<QWidget*> controls) {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(benchmarkBox_);
    for (QWidget* control : controls) row->addWidget(control);
    row->addStretch();
    return header;
}

QWidget* BenchmarkPage::makeImportButton() {
    QPushButton* button = makeButton("Import…", [this] {
        const QString file = QFileDialog::getOpenFileName(this, "Import a system's answers", {},
                                                          "Key files (*.key *.txt);;All files (*)");
        if (!file.isEmpty()) benchmark_.importKeyFile(pathOf(file));
    });
    return named(button, "Import a key file", "Add another system's answers to this benchmark as a run");
}

QString BenchmarkPage::benchmarkNote() const {
    return benchmark_.corpus()->source == builtinName ? qt(builtinCaveat) : QString();
}

void BenchmarkPage::refresh() {
    if (!isVisible() || !session().corpus()) return;
    benchmark_.catchUp();
    if (benchmark_.isLoading()) return;
    listBenchmarks();
    if (benchmark_.corpus()) {
        follow();
    } else {
        showWaiting(false);
    }
}

void BenchmarkPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    session().service<FetchedData>().check();
    refresh();
}

void BenchmarkPage::listBenchmarks() {
    benchmarkBox_->clear();
    for (const auto& [name, title] : session().service<FetchedData>().contents().corpora)
        benchmarkBox_->addItem(qt(title), qt(name));
    const SharedCorpus& corpus = benchmark_.corpus();
    if (corpus && benchmarkBox_->findData(qt(corpus->source)) < 0)
        benchmarkBox_->addItem(qt(corpus->name), qt(corpus->source));
    benchmarkBox_->setCurrentIndex(corpus ? benchmarkBox_->findData(qt(corpus->source)) : -1);
}

QComboBox* makeNarrowBox(const QString& name, int letters) {
    auto* box = named(new QComboBox, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->view()->setMinimumWidth(14 * letters);
    return box;
}

QString runTitle(const RunInfo& run) {
    return (run.id > 0 ? QString("#%1 ").arg(run.id) : QString()) + qt(run.label());
}

}  // namespace wsdg::ui
