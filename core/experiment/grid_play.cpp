#include "experiment/grid_play.h"

#include <algorithm>
#include <chrono>
#include <future>

#include <fmt/format.h>

#include "base/version.h"
#include "experiment/input_digests.h"
#include "experiment/judge_run.h"
#include "experiment/shared_matrices.h"
#include "io/fingerprint.h"
#include "wsd/cooccurrence.h"
#include "wsd/engine.h"
#include "wsd/vector_catalogue.h"

namespace wsdg {
namespace {

const std::string filesDigest = "vector files";

std::string stampOfFiles(const Settings& settings) {
    return vectorsStamp(settings.wordVectors) + vectorsStamp(settings.senseVectors) +
           vectorsStamp(settings.matrices) +
           (std::filesystem::is_regular_file(settings.model) ? fileStamp(settings.model) : "") +
           (settings.graph == GraphKind::Cooccurrence ? Cooccurrence::stampOf(settings.cooccurrenceCorpus)
                                                      : "");
}

std::string digestOf(const RunInfo& run, const std::string& input) {
    return run.digests.contains(input) ? run.digests.at(input) : "";
}

}  // namespace

bool isSameExperiment(const RunInfo& run, const Settings& settings, const SourcedCorpus& corpus,
                      const WordNet& wordNet) {
    return run.configuration && run.configuration->settings == settings && run.prior.empty() &&
           run.programVersion == programVersion() && digestOf(run, "corpus") == corpus.digest &&
           digestOf(run, "wordnet") == wordNet.fingerprint() &&
           digestOf(run, filesDigest) == stampOfFiles(settings) &&
           std::ranges::all_of(modelRevisions(settings),
                               [&](const auto& model) { return digestOf(run, model.first) == model.second; });
}

void playGrid(Resources& resources, const SharedCorpus& corpus, const Grid& grid,
              std::span<const std::size_t> cells, const std::function<void(std::size_t, Run)>& onRun,
              const Job& job) {
    requireGold(*corpus);
    std::vector<Settings> turns;
    for (const std::size_t cell : cells) turns.push_back(grid.configurationOf(cell).settings);
    SharedMatrices shared(turns);
    std::size_t done = grid.cellCount() - cells.size();
    std::future<void> delivery;
    for (const std::size_t turn : shared.order()) {
        const std::string stamp = stampOfFiles(turns[turn]);
        const Engine engine(resources, turns[turn], job, &shared);
        shared.begin(turn, resources.senseVectors(turns[turn], job)->dimensions());

        const std::string stage = fmt::format("Playing cell {} of {}", done + 1, grid.cellCount());
        Job cellJob = job;
        cellJob.onProgress = [&](const Progress&) { job.report(stage, done, grid.cellCount()); };
        const auto start = std::chrono::steady_clock::now();
        const auto outcomes = engine.play(*corpus, cellJob);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

        Run run = runOfOutcomes(engine.wordNet(), corpus, grid.configurationOf(cells[turn]), outcomes,
                                time.count());
        if (!grid.axes.empty())
            run.name = fmt::format("{}: {}", grid.title, fmt::join(grid.labelsOf(cells[turn]), " × "));
        if (!stamp.empty()) run.digests[filesDigest] = stamp;
        if (delivery.valid()) delivery.get();
        job.throwIfCancelled();
        // Saving a run takes about as long as playing a cheap one.
        delivery = std::async(std::launch::async, std::cref(onRun), cells[turn], std::move(run));
        if (job.threads == 1) delivery.get();
        ++done;
    }
    if (delivery.valid()) delivery.get();
}

}  // namespace wsdg
