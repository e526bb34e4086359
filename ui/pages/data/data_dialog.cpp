#include "pages/data/data_dialog.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QTableView>

#include "bridge/fetched_data.h"
#include "bridge/text.h"
#include "views/controls.h"
#include "views/job_row.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

double inMegabytes(std::size_t bytes) {
    return static_cast<double>(bytes) / 1e6;
}

}  // namespace

DataDialog::DataDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      data_(session.service<FetchedData>()),
      isPresent_(data_.contents().isPresent),
      table_(new TableFrame(session, "Public data")),
      licence_(named(makeWrappedLabel(), "Licence")),
      credit_(named(makeWrappedLabel(), "Credit")),
      downloader_(session.jobs()) {
    setWindowTitle("Data");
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
    connect(&data_, &FetchedData::changed, this, [this] {
        isPresent_ = data_.contents().isPresent;
        showSets();
    });
    connect(&downloader_, &JobRunner::stopped, this, [this] {
        waiting_.clear();
        showSets();
    });
    showSets();
    table_->selectRow(0);
}

void DataDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    data_.check();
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
    status_ = new JobRow(downloader_, "Download", "Stopped. The next download goes on from here.");
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(makeButton("Close", [this] { close(); }));
    row->addWidget(download_);
    return row;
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
        const QString news = qt(set->title) + " is ready.";
        status_->setStatus(news);
        session_.showStatus(news);
        downloadNext();
        showSets();
        data_.check();
    });
}

}  // namespace wsdg::ui
