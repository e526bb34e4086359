#include "bridge/open_grid.h"

#include <set>
#include <utility>

#include "bridge/model_offer.h"
#include "bridge/text.h"
#include "experiment/grid_play.h"
#include "wsd/encoder_use.h"

namespace wsdg::ui {

OpenGrid::OpenGrid(Session& session)
    : session_(session), runs_(session.service<RunList>()), reader_(session.jobs()), player_(session.jobs()) {
    connect(&runs_, &RunList::changed, this, [this] { findResults(); });
    connect(&player_, &JobRunner::busyChanged, this, &OpenGrid::resultsChanged);
    connect(&reader_, &JobRunner::stopped, this, [this] { playsOnceRead_ = false; });
}

void OpenGrid::open(const std::string& source) {
    Grid grid = readGrid(source);
    grid.check();
    if (grid.corpus.empty()) grid.corpus = "sample";
    source_ = source;
    isEdited_ = false;
    change(std::move(grid));
}

void OpenGrid::edit(Grid grid) {
    grid.check();
    isEdited_ = true;
    change(std::move(grid));
}

void OpenGrid::setCorpus(const std::string& corpus) {
    Grid grid = grid_;
    grid.corpus = corpus;
    change(std::move(grid));
}

void OpenGrid::change(Grid grid) {
    if (grid.corpus != grid_.corpus) corpus_ = nullptr;
    grid_ = std::move(grid);
    results_.assign(grid_.cellCount(), std::nullopt);
    playsOnceRead_ = false;
    player_.cancel();
    if (!corpus_) readCorpus();
    emit gridChanged();
    findResults();
}

void OpenGrid::readCorpus() {
    const auto read = [name = grid_.corpus, &resources = session_.resources()](const Job& job) {
        return resolveCorpus(name, resources.wordNet(job), job);
    };
    reader_.run("Opening " + qt(grid_.corpus), read, [this](SharedCorpus corpus) {
        corpus_ = std::move(corpus);
        findResults();
        if (std::exchange(playsOnceRead_, false)) play();
    });
}

void OpenGrid::findResults() {
    if (corpus_)
        session_.attempt(
            [&] { results_ = finishedCells(grid_, runs_.runs(), *corpus_, session_.wordNet()); });
    emit resultsChanged();
}

void OpenGrid::play() {
    if (!runs_.isListed()) return session_.service<OpenWorkspace>().whenIdle([this] { play(); });
    if (!corpus_) {
        if (!reader_.isBusy()) readCorpus();
        playsOnceRead_ = true;
        return;
    }
    findResults();  // A vector file may have changed.
    if (isPlaying()) return;
    std::set<std::string> models;
    for (const std::size_t cell : missingCells(results_)) {
        for (std::string& model : modelsToDownload(grid_.configurationOf(cell).settings))
            models.insert(std::move(model));
    }
    if (models.empty()) return playCells();
    session_.service<ModelOffer>().offer({models.begin(), models.end()}, "This experiment",
                                         [this] { playCells(); });
}

void OpenGrid::playCells() {
    const auto cells = missingCells(results_);
    if (!corpus_ || cells.empty()) return;
    const auto work = [&runs = runs_, &resources = session_.resources(), grid = grid_, corpus = corpus_,
                       cells](const Job& job, const Post& post) {
        const auto list = [&](std::size_t, const Run& run) {
            post([&runs, run] { runs.add(run, &runs, [](RunId) {}); });
        };
        playGrid(resources, corpus, grid, cells, list, job);
        return true;
    };
    player_.run(qt(grid_.title), work, [](bool) {});
}

}  // namespace wsdg::ui
