#include "pages/grid/grid_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QSignalBlocker>

#include <fmt/format.h>

#include "bridge/fetched_data.h"
#include "bridge/file_saver.h"
#include "bridge/text.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "pages/grid/axis_editor.h"
#include "pages/grid/grid_map.h"
#include "pages/vectors/vectors_dialog.h"
#include "views/controls.h"
#include "views/heat_map.h"
#include "views/plot_export.h"
#include "views/plot_frame.h"
#include "views/segments.h"
#include "views/table_frame.h"

namespace wsdg::ui {
namespace {

void selectOrAddItem(QComboBox& box, const QString& text, const std::string& value) {
    if (box.findData(qt(value)) < 0) box.addItem(text, qt(value));
    box.setCurrentIndex(box.findData(qt(value)));
}

}  // namespace

GridPage::GridPage(Session& session)
    : Page(session),
      grid_(session.service<OpenGrid>()),
      experiment_(named(new QComboBox, "Experiment")),
      corpus_(named(new QComboBox, "Corpus of the grid")),
      map_(new HeatMap),
      mapPanel_(new PlotFrame(session, "Grid", map_, [this] { return map_->data().toTable(); })),
      measure_(new Segments(
          "Measure", {{"F1", "Each cell's F1"}, {"Gain", "What the game adds to the F1 of the prior"}})),
      description_(makeLabel({}, TextRole::Muted)),
      cells_(new TableFrame(session, "Cells")),
      openCell_(makeButton("Open in Errors", [this] { openChosen(); })) {
    for (const std::string& name : exampleGrids()) experiment_->addItem(qt(readGrid(name).title), qt(name));
    for (QComboBox* box : {experiment_, corpus_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    experiment_->setMinimumContentsLength(24);
    corpus_->setMinimumContentsLength(12);
    map_->setAccessibleName("Heat map of the grid");
    mapPanel_->addControl(measure_);
    mapPanel_->addFooter(makeMapFooter());
    cells_->addControl(openCell_);
    cells_->setSubtitle("Best first. Each is a run.");
    auto* editors = makeSplitter("grid/axes", Qt::Vertical,
                                 {{makeAxisPanel(0, "Rows"), 1}, {makeAxisPanel(1, "Columns"), 1}});
    auto* views = makeSplitter("grid/views", Qt::Vertical, {{mapPanel_, 5}, {cells_, 2}});
    setContent(makeSplitter("grid", Qt::Horizontal, {{editors, 1}, {views, 4}}));

    connect(&grid_, &OpenGrid::gridChanged, this, [this] { showGrid(); });
    connect(&grid_, &OpenGrid::resultsChanged, this, [this] { showResults(); });
    connect(&session.service<FetchedData>(), &FetchedData::changed, this, [this] {
        if (grid_.source().empty()) return;
        listCorpora();
        showResults();
    });
    connect(measure_, &Segments::changed, this, [this] { showResults(); });
    connect(experiment_, &QComboBox::activated, this,
            [this] { openExperiment(experiment_->currentData().toString().toStdString()); });
    connect(corpus_, &QComboBox::activated, this,
            [this] { grid_.setCorpus(corpus_->currentData().toString().toStdString()); });
    connect(map_, &HeatMap::cellClicked, this, [this](int row, int column) {
        const std::size_t cell = row * map_->data().columns.size() + column;
        chosen_ == cell ? openChosen() : choose(cell);
    });
    connect(cells_, &TableFrame::rowSelected, this, [this](std::size_t row) { choose(cellOfRow_[row]); });
    connect(cells_, &TableFrame::rowActivated, this, [this](std::size_t row) {
        choose(cellOfRow_[row]);
        openChosen();
    });
    if (!grid_.source().empty()) showGrid();
}

QWidget* GridPage::makeMapFooter() {
    play_ =
        named(makeButton({}, [this] { grid_.isPlaying() ? grid_.stop() : run(); }), "Play or stop the grid",
              "Cells that are played stay in the workspace, so a stopped grid goes on from there");
    description_->setWordWrap(true);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(description_, 1);
    row->addWidget(play_);
    return footer;
}

QWidget* GridPage::makeAxisPanel(std::size_t index, const QString& title) {
    axes_[index] = new AxisEditor(title, [this, index](const std::function<GridAxis()>& edited) {
        const bool isTaken = session().attempt([&] {
            Grid grid = grid_.grid();
            if (grid.axes.size() <= index) grid.axes.emplace_back();
            (index == 0 ? grid.axes.front() : grid.axes.back()) = edited();
            grid_.edit(std::move(grid));
        });
        if (!isTaken) showGrid();
    });
    return new Panel(title, axes_[index]);
}

QWidget* GridPage::makeHeader() {
    auto* menu = new QMenu(this);
    menu->addAction("&Open an experiment…", this, [this] {
        const QString file = QFileDialog::getOpenFileName(this, "Open an experiment", {}, "TOML (*.toml)");
        if (!file.isEmpty()) openExperiment(file.toStdString());
    });
    menu->addAction("&Save the experiment…", this, [this] {
        const auto path = askSavePath(this, qt(grid_.grid().title), "toml");
        if (path) session().service<FileSaver>().save(*path, [grid = grid_.grid()] { return toToml(grid); });
    });
    menu->addAction("Use the &window's preset and settings", this, [this] { useWindowSettings(); });
    auto* more = named(new QPushButton("Experiment"), "Open, save or change the experiment");
    more->setMenu(menu);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(experiment_);
    row->addWidget(corpus_);
    row->addWidget(more);
    row->addWidget(makeButton("Vectors…", [this] { showDialog<VectorsDialog>(session(), *this); }));
    row->addStretch();
    return header;
}

// Only the first example starts by itself; the others may take minutes.
void GridPage::refresh() {
    if (!grid_.source().empty()) return;
    openExperiment(exampleGrids().front());
    run();
}

void GridPage::run() {
    if (!grid_.source().empty()) grid_.play();
}

std::vector<std::string> GridPage::command() const {
    std::string source = grid_.source();
    if (grid_.isEdited()) {
        const std::string text = toToml(grid_.grid());
        source = cacheFolder() / ("experiment-" + fingerprint(text) + ".toml");
        session().service<FileSaver>().keep(source, text);
    }
    return {"grid", source, "--corpus", grid_.grid().corpus};
}

void GridPage::openExperiment(const std::string& source) {
    if (!session().attempt([&] { grid_.open(source); }) && !grid_.source().empty()) showGrid();
}

void GridPage::useWindowSettings() {
    Grid grid = grid_.grid();
    grid.common = session().configuration().changes();
    grid.common.insert(grid.common.begin(), "preset=" + session().configuration().preset);
    session().attempt([&] { grid_.edit(std::move(grid)); });
}

void GridPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    session().service<FetchedData>().check();
}

void GridPage::listCorpora() {
    const std::string& chosen = grid_.grid().corpus;
    corpus_->clear();
    for (const auto& [name, title] : session().service<FetchedData>().contents().corpora)
        corpus_->addItem(qt(title), qt(name));
    selectOrAddItem(*corpus_, qt(std::filesystem::path(chosen).filename().string()), chosen);
}

void GridPage::showGrid() {
    const Grid& grid = grid_.grid();
    chosen_.reset();
    cells_->setStretchColumn(std::max(static_cast<int>(grid.axes.size()) - 1, 0));
    selectOrAddItem(*experiment_, qt(grid.title), grid_.source());
    listCorpora();

    const Settings settings = grid.configurationOf(0).settings;
    axes_[0]->setAxis(grid.axes.empty() ? GridAxis() : grid.axes.front(), settings);
    axes_[1]->setAxis(grid.axes.size() < 2 ? GridAxis() : grid.axes.back(), settings);
    mapPanel_->setTitle(qt(grid.title) + (grid_.isEdited() ? ", edited" : ""));
    const std::string common =
        grid.common.empty() ? "" : fmt::format("Every cell has {}.", fmt::join(grid.common, ", "));
    description_->setText((qt(grid_.isEdited() ? "" : grid.description) + ' ' + qt(common)).trimmed());
    showResults();
}

void GridPage::showResults() {
    const GridResults& results = grid_.results();
    map_->setData(gridMap(grid_.grid(), results, measure_->current() == 1));
    cellOfRow_.clear();
    for (std::size_t cell = 0; cell < results.size(); ++cell) {
        if (results[cell]) cellOfRow_.push_back(cell);
    }
    std::ranges::stable_sort(cellOfRow_, std::greater(),
                             [&](std::size_t cell) { return results[cell]->f1(); });
    cells_->setTable(cellsTable(grid_.grid(), results, cellOfRow_));

    const std::size_t missing = results.size() - cellOfRow_.size();
    QString state = countText(results.size(), "cell");
    if (missing > 0) state.prepend(QString("%1 of ").arg(cellOfRow_.size()));
    mapPanel_->setSubtitle(corpus_->currentText() + " · " + state);
    play_->setText(grid_.isPlaying() ? "Stop" : "Play " + countText(missing, "cell"));
    play_->setVisible(missing > 0);

    const auto chosen = chosen_;
    marked_.reset();
    map_->setMarked(std::nullopt);
    openCell_->setEnabled(false);
    if (chosen || !cellOfRow_.empty()) choose(chosen ? *chosen : cellOfRow_.front());
    chosen_ = chosen;
}

void GridPage::choose(std::size_t cell) {
    chosen_ = marked_ = cell;
    const std::size_t columns = map_->data().columns.size();
    map_->setMarked(HeatMapCell{static_cast<int>(cell / columns), static_cast<int>(cell % columns)});
    const auto row = std::ranges::find(cellOfRow_, cell);
    openCell_->setEnabled(row != cellOfRow_.end());
    const QSignalBlocker blocker(cells_);
    if (row != cellOfRow_.end()) cells_->selectRow(row - cellOfRow_.begin());
}

void GridPage::openChosen() {
    if (!marked_ || !grid_.results()[*marked_]) return;
    session().service<RunList>().setCurrent(grid_.results()[*marked_]->id);
    session().showPage("errors");
}

}  // namespace wsdg::ui
