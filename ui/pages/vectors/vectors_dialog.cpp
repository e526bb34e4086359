#include "pages/vectors/vectors_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QSignalBlocker>

#include "base/error.h"
#include "bridge/text.h"
#include "experiment/vector_inspector.h"
#include "pages/vectors/table_forms.h"
#include "vectors/vector_file.h"
#include "views/controls.h"
#include "views/empty_state.h"
#include "views/table_frame.h"
#include "wsd/encoder_use.h"

namespace wsdg::ui {

VectorsDialog::VectorsDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      tables_(new TableFrame(session, "Vectors")),
      coverageText_(makeLabel()),
      coverageBar_(named(new QProgressBar, "Share of SemCor's tagged words")),
      query_(
          named(new QLineEdit("bank"), "Word or sense", "A word, or a sense such as bank.n.02; press Enter")),
      neighbours_(new TableFrame(session, "Nearest neighbours")),
      status_(makeLabel({}, TextRole::Muted)),
      useForWords_(makeButton("Use for words", [this] { use("word-vectors"); })),
      useForSenses_(makeButton("Use for senses", [this] { use("sense-vectors"); })),
      export_(makeButton("Export…", [this] { exportTable(); })),
      remove_(makeButton("Remove", [this] { removeTable(); })),
      reader_(session.jobs()),
      maker_(session.jobs()) {
    setWindowTitle("Vectors");
    details_ = new EmptyState(makeDetails());
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeSplitter("vectors", Qt::Horizontal, {{tables_, 1}, {details_, 1}}), 1);
    column->addLayout(makeButtons());
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    resize(1200, 620);

    connect(tables_, &TableFrame::rowSelected, this,
            [this](std::size_t row) { session_.attempt([&] { select(row); }); });
    connect(query_, &QLineEdit::returnPressed, this, [this] { findNeighbours(); });
    connect(&maker_, &JobRunner::stopped, status_, &QLabel::setText);
    connect(&reader_, &JobRunner::stopped, this, [this](const QString& cause) {
        status_->setText(cause);
        if (!inspector_) details_->showMessage(qt(name_), cause, "Try again", [this] { inspect(); });
    });
    listTables("embedded");
}

QWidget* VectorsDialog::makeDetails() {
    coverageText_->setWordWrap(true);
    coverageText_->setAccessibleName("Coverage");
    coverageBar_->setTextVisible(false);
    coverageBar_->setRange(0, 1000);
    auto* summary = new QWidget;
    auto* lines = new QVBoxLayout(summary);
    lines->setContentsMargins({});
    lines->addWidget(coverageBar_);
    lines->addWidget(coverageText_);
    coverage_ = new Panel({}, summary);
    coverage_->addControl(useForSenses_);
    coverage_->addControl(useForWords_);
    query_->setFixedWidth(130);
    neighbours_->addControl(query_);

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->addWidget(coverage_);
    column->addWidget(neighbours_, 1);
    return details;
}

QLayout* VectorsDialog::makeButtons() {
    Resources* resources = &session_.resources();
    const auto add = [this, resources](const UserTable& table) {
        makeTable(table.name, [=](const Job& job) { addVectorFile(*resources, table, job); });
    };
    const auto build = [this, resources](const WordRecipe& recipe) {
        makeTable(recipe.name, [=](const Job& job) { buildWordTable(*resources, recipe, {}, job); });
    };
    status_->setWordWrap(true);
    status_->setAccessibleName("State of the vectors");
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton("Add a file…", [this, add] { askForVectorFile(*this, add); }));
    row->addWidget(
        makeButton("Build…", [this, build] { session_.attempt([&] { askForWordRecipe(*this, build); }); }));
    row->addWidget(export_);
    row->addWidget(remove_);
    row->addSpacing(8);
    row->addWidget(status_, 1);
    row->addWidget(makeButton("Close", [this] { close(); }));
    return row;
}

void VectorsDialog::listTables(const std::string& selected) {
    const QSignalBlocker blocker(tables_);
    session_.attempt([&] { tables_->setTable(vectorsTable()); });
    for (std::size_t row = 0; row < tables_->table().rows.size(); ++row) {
        if (tables_->table().rows[row].front() != Cell(selected)) continue;
        tables_->selectRow(row);
        session_.attempt([&] { select(row); });
    }
}

void VectorsDialog::select(std::size_t row) {
    const auto& cells = tables_->table().rows[row];
    name_ = std::get<std::string>(cells.front());
    reader_.cancel();
    inspector_ = nullptr;
    export_->setEnabled(false);
    remove_->setEnabled(cells[1] == Cell("yours"));
    status_->clear();

    Settings settings;
    settings.senseVectors = name_;
    settings.senseEncoder = session_.configuration().settings.senseEncoder;
    if (name_ == encoderName || name_ == Settings().wordVectors) {
        details_->showMessage(qt(name_),
                              "These vectors are made for each text, so there is no table to look into.",
                              "Use for words", [this] { use("word-vectors"); });
    } else if (!usesSenseEncoder(settings)) {
        inspect();
    } else if (modelsToDownload(settings).empty()) {
        details_->showMessage(
            qt(name_),
            "A game encodes only the senses that it meets. Looking into all of them takes some minutes.",
            "Encode every sense", [this] { inspect(); });
    } else {
        details_->showMessage(qt(name_),
                              "These need " + qt(settings.senseEncoder) + ", which isn't downloaded yet.",
                              "Use for senses", [this] { use("sense-vectors"); });
    }
}

void VectorsDialog::inspect() {
    details_->showMessage("Opening " + qt(name_) + "…", "The first time, a table is built or converted.");
    const auto open = [&resources = session_.resources(), name = name_,
                       settings = session_.configuration().settings](const Job& job) {
        const auto inspector = std::make_shared<const VectorInspector>(resources, name, settings, job);
        return std::pair(inspector, inspector->info(job));
    };
    reader_.run("Opening " + qt(name_), open, [this](const auto& opened) {
        inspector_ = opened.first;
        showInfo(opened.second);
    });
}

void VectorsDialog::showInfo(const VectorInfo& info) {
    coverage_->setTitle(qt(name_));
    coverage_->setSubtitle(countText(info.count, "vector") + " × " + QString::number(info.dimensions));
    QStringList lines;
    if (info.words) lines << "Covers " + qt(info.words->describe("words")) + '.';
    if (info.senses) lines << "Covers " + qt(info.senses->describe("senses")) + '.';
    if (lines.isEmpty()) lines << "One vector for each token of certain texts.";
    if (!info.obstacle.empty()) lines << "Some keys are unused: " + qt(info.obstacle) + '.';
    coverageText_->setText(lines.join('\n'));
    const auto coverage = info.senses ? info.senses : info.words;
    coverageBar_->setValue(coverage ? qRound(10 * coverage->percentOfUses) : 0);
    useForWords_->setVisible(info.words || !info.senses);
    useForSenses_->setVisible(info.senses.has_value());
    export_->setEnabled(true);
    neighbours_->setTable({});
    details_->showContent();
    findNeighbours();
}

void VectorsDialog::findNeighbours() {
    if (!inspector_) return;
    // A word that the table lacks is nothing to raise a banner for.
    const auto find = [inspector = inspector_,
                       query = query_->text().trimmed().toStdString()](const Job& job) {
        try {
            return std::pair(inspector->nearest(query, 15, job), QString());
        } catch (const Error& error) {
            return std::pair(Table(), qt(error.what()));
        }
    };
    reader_.run("Finding neighbours", find, [this](std::pair<Table, QString> found) {
        neighbours_->setStretchColumn(found.first.columns.size() > 2 ? 3 : 0);
        neighbours_->setTable(std::move(found.first));
        status_->setText(found.second);
    });
}

void VectorsDialog::makeTable(const std::string& name, const std::function<void(const Job&)>& make) {
    if (maker_.isBusy()) return status_->setText("Not started: wait for “" + maker_.title() + "” to end.");
    status_->setText("Making " + qt(name) + "…");
    const auto work = [make](const Job& job) {
        make(job);
        return true;
    };
    maker_.run("Making " + qt(name), work, [this, name](bool) {
        status_->setText(qt(name) + " is ready.");
        listTables(name);
    });
}

void VectorsDialog::exportTable() {
    const QString file =
        QFileDialog::getSaveFileName(this, "Export " + qt(name_), qt(name_) + ".npz",
                                     "NumPy (*.npz);;word2vec text (*.txt *.vec);;word2vec binary (*.bin)");
    if (file.isEmpty() || !inspector_) return;
    makeTable(file.toStdString(), [inspector = inspector_, path = pathOf(file)](const Job& job) {
        saveVectorFile(path, inspector->rows(job), job);
    });
}

void VectorsDialog::removeTable() {
    const QString question = "Delete " + qt(name_) + "? You built it, so there is no other copy.";
    if (isBuiltHere(name_) && QMessageBox::question(this, "Remove", question) != QMessageBox::Yes) return;
    session_.attempt([&] { removeUserTable(name_); });
    listTables("embedded");
}

void VectorsDialog::use(const std::string& setting) {
    Configuration configuration = session_.configuration();
    configuration.assign(setting + '=' + name_);
    session_.setConfiguration(configuration);
    const bool isIdle = setting == "word-vectors" && configuration.settings.graph == GraphKind::Proximity;
    status_->setText(qt(setting) + " is now " + qt(name_) +
                     (isIdle ? ". It counts once the graph is “similarity”, as in the preset paper." : "."));
}

}  // namespace wsdg::ui
