#include "pages/data/data_dialog.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QProgressBar>
#include <QTableView>

#include "bridge/text.h"
#include "views/controls.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

double inMegabytes(std::size_t bytes) {
    return static_cast<double>(bytes) / 1e6;
}

QLabel* makeWrappedLabel(const QString& name) {
    QLabel* label = makeLabel();
    label->setAccessibleName(name);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

}  // namespace

DataDialog::DataDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      isPresent_(allDataSets().size()),
      table_(new TableFrame(session, "Public data")),
      licence_(makeWrappedLabel("Licence")),
      credit_(makeWrappedLabel("Credit")),
      status_(makeWrappedLabel("Download status")),
      progress_(named(new QProgressBar, "Download progress")),
      checker_(session.jobs()),
      downloader_(session.jobs()) {
    setWindowTitle("Data");
    setObjectName("dataDialog");
    table_->setSubtitle("Each file is checked against its SHA-256");
    table_->setStretchColumn(1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    column->addWidget(new Panel("Terms of use", makeTerms()));
    column->addLayout(makeBottomRow());
    resize(800, 660);

    connect(table_->view().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { showSelection(); });
    connect(table_, &TableFrame::rowActivated, this, [this] { downloadSelected(); });
    connect(&clock_, &QTimer::timeout, this, [this] { showProgress(); });
    connect(&downloader_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        isBusy ? clock_.start(100) : clock_.stop();
        progress_->setVisible(isBusy);
        stop_->setVisible(isBusy);
    });
    connect(&downloader_, &JobRunner::stopped, this, [this](const QString& cause) {
        waiting_.clear();
        status_->setText(cause.isEmpty() ? "Stopped. The next download goes on from here." : cause);
        showSets();
    });
    showSets();
    table_->selectRow(0);
    checkSets();
}

QWidget* DataDialog::makeTerms() {
    auto* terms = new QWidget;
    terms->setMinimumHeight(4 * fontMetrics().lineSpacing() + 12);
    auto* form = new QFormLayout(terms);
    form->setContentsMargins({});
    form->addRow(makeLabel("Licence", TextRole::Muted), licence_);
    form->addRow(makeLabel("Credit", TextRole::Muted), credit_);
    return terms;
}

QLayout* DataDialog::makeBottomRow() {
    download_ = makePrimaryButton("Download", [this] { downloadSelected(); });
    download_->setDefault(true);
    stop_ = makeButton("Stop", [this] { downloader_.cancel(); });
    stop_->hide();
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    progress_->hide();
    status_->setAlignment(Qt::AlignVCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             progress_, stop_, makeButton("Close", [this] { close(); }), download_}) {
        row->addWidget(widget);
    }
    return row;
}

void DataDialog::checkSets() {
    const auto check = [](const Job&) {
        std::vector<bool> isPresent;
        for (const DataSet& set : allDataSets()) isPresent.push_back(set.isPresent());
        return isPresent;
    };
    checker_.run("Checking the data", check, [this](std::vector<bool> isPresent) {
        isPresent_ = std::move(isPresent);
        showSets();
    });
}

void DataDialog::showSets() {
    Table table{{{"Set"}, {"Content"}, {"MB", 1}, {"Status"}}};
    for (const DataSet& set : allDataSets()) {
        const auto place = std::ranges::find(waiting_, &set);
        const char* resting = isPresent_[table.rows.size()] ? "✓ ready" : "not downloaded";
        const char* status = place == waiting_.end()     ? resting
                             : place == waiting_.begin() ? "downloading"
                                                         : "waiting";
        table.rows.push_back({set.title, set.description, inMegabytes(set.size()), status});
    }
    const auto selected = table_->selectedRows();
    table_->setTable(std::move(table));
    if (!selected.empty()) table_->selectRow(selected.front());
    showSelection();
}

void DataDialog::showSelection() {
    QStringList licences;
    QStringList credits;
    for (const std::size_t row : table_->selectedRows()) {
        licences << qt(allDataSets()[row].licence);
        credits << qt(allDataSets()[row].credit);
    }
    licences.removeDuplicates();
    licence_->setText(licences.join('\n'));
    credit_->setText(credits.size() > 1 ? "Select one set to see whom to cite." : credits.join(""));

    std::size_t bytes = 0;
    for (const DataSet* set : missingAmongSelected()) bytes += set->size();
    download_->setEnabled(bytes > 0);
    download_->setText(bytes > 0 ? "Download " + numberText(inMegabytes(bytes), 1) + " MB" : "Download");
}

std::vector<const DataSet*> DataDialog::missingAmongSelected() const {
    std::vector<const DataSet*> sets;
    for (const std::size_t row : table_->selectedRows()) {
        const DataSet* set = &allDataSets()[row];
        if (!isPresent_[row] && std::ranges::count(waiting_, set) == 0) sets.push_back(set);
    }
    return sets;
}

void DataDialog::downloadSelected() {
    std::ranges::copy(missingAmongSelected(), std::back_inserter(waiting_));
    if (!downloader_.isBusy()) downloadNext();
    showSets();
}

void DataDialog::downloadNext() {
    if (waiting_.empty()) return;
    const DataSet* set = waiting_.front();
    const auto fetch = [set](const Job& job) {
        fetchDataSet(*set, job);
        return true;
    };
    downloader_.run("Downloading " + qt(set->title), fetch, [this, set](bool) {
        isPresent_[set - allDataSets().data()] = true;
        waiting_.pop_front();
        status_->setText(qt(set->title) + " is ready.");
        session_.showStatus(status_->text());
        downloadNext();
        showSets();
        checkSets();
    });
    showProgress();
}

void DataDialog::showProgress() {
    const Progress progress = downloader_.progress();
    progress_->setRange(0, static_cast<int>(progress.total / 1024));
    progress_->setValue(static_cast<int>(progress.done / 1024));
    status_->setText(downloader_.title() + "…");
}

DataDialog& showDataDialog(Session& session, QWidget& widget) {
    auto* dialog = static_cast<DataDialog*>(widget.window()->findChild<QDialog*>("dataDialog"));
    if (dialog == nullptr) dialog = new DataDialog(session, widget.window());
    dialog->show();
    dialog->raise();
    return *dialog;
}

}  // namespace wsdg::ui
