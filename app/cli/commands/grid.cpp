#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "experiment/grid_play.h"
#include "io/file_lock.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "io/output_file.h"
#include "workspace/grid_results.h"
#include "workspace/workspace.h"

namespace wsdg::cli {
namespace {

class GridCommand final : public Command {
public:
    std::vector<Option> options() override {
        return engine_.after(
            {{"EXPERIMENT", &experiment_,
              "An experiment's TOML file, or an example's name, such as first-look", true},
             {"--corpus", &corpus_, "The corpus to play, in place of the experiment's"},
             {"--workspace", &workspace_, "Keep each cell as a run here, and play only those that it lacks"},
             {"-o,--output", &output_, "Also write a row for each cell to this CSV file"},
             {"--json", &json_, "Print the figures as JSON"}});
    }

    int run(const Job& job) override {
        Grid grid = readGrid(experiment_);
        for (const std::string& assignment : engine_.assignments()) grid.fix(assignment);
        if (!corpus_.empty()) grid.corpus = corpus_;
        if (grid.corpus.empty())
            throw Error(experiment_, "names no corpus; add corpus = \"…\", or give --corpus");
        grid.check();
        std::optional<OutputFile> csv;
        if (!output_.empty()) csv.emplace(output_);

        const GridResults results =
            workspace_.empty() ? playWithCheckpoint(grid, job) : play(grid, workspace_, job);
        const Table cells = cellsTable(grid, results);
        if (csv) {
            csv->write(toCsv(cells));
            csv->commit();
        }
        if (json_) {
            printJson({{"title", grid.title}, {"corpus", grid.corpus}, {"rows", toJson(cells)}});
        } else {
            print(toText(matrixTable(grid, results)));
        }
        return 0;
    }

private:
    // Without a workspace of the user's, cells wait in one in the cache until the last is done.
    static GridResults playWithCheckpoint(const Grid& grid, const Job& job) {
        const std::string identity = fmt::format("{}{}", toToml(grid), fmt::join(grid.overrides, "\n"));
        const auto path = cacheFolder() / "grids" / (fingerprint(identity) + ".wsdg");
        std::filesystem::create_directories(path.parent_path());
        const FileLock lock(path, job);
        GridResults results = play(grid, path, job);
        std::filesystem::remove(path);
        return results;
    }

    static GridResults play(const Grid& grid, const std::filesystem::path& path, const Job& job) {
        Resources resources;
        const WordNet& wordNet = resources.wordNet(job);
        const SharedCorpus corpus = resolveCorpus(grid.corpus, wordNet, job);
        const Workspace workspace(path);
        GridResults results = finishedCells(grid, workspace.runs(), *corpus, wordNet);
        const auto missing = missingCells(results);
        if (missing.size() < results.size())
            printMessage(fmt::format("{} of {} cells are played already", results.size() - missing.size(),
                                     results.size()));
        const auto keep = [&](std::size_t cell, Run run) {
            run.id = workspace.add(run, wordNet, job.item());
            results[cell] = summaryOf(run);
        };
        playGrid(resources, corpus, grid, missing, keep, job);
        return results;
    }

    EngineOptions engine_;
    std::string experiment_;
    std::string corpus_;
    std::string workspace_;
    std::string output_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> gridCommand() {
    return std::make_unique<GridCommand>();
}

}  // namespace wsdg::cli
