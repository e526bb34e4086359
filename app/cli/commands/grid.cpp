#include <fmt/format.h>

#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "experiment/grid_play.h"
#include "io/file_lock.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "io/output_file.h"
#include "workspace/grid_output.h"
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
             {"--shard", &shardText_,
              "I/N, to play every Nth cell from the Ith; `wsdg merge` joins the outputs"},
             {"--json", &json_, "Print the figures as JSON"}});
    }

    int run(const Job& job) override {
        if (!shardText_.empty()) shard_ = Shard::parse(shardText_);
        Grid grid = readGrid(experiment_);
        for (const std::string& assignment : engine_.assignments()) grid.fix(assignment);
        if (!corpus_.empty()) grid.corpus = corpus_;
        if (grid.corpus.empty())
            throw Error(experiment_, "names no corpus; add corpus = \"…\", or give --corpus");
        grid.check();
        requireOwnName(output_, {experiment_, grid.corpus, workspace_, engine_.file()});
        std::optional<OutputFile> csv;
        if (!output_.empty()) csv.emplace(output_);

        const GridResults results =
            workspace_.empty() ? playWithCheckpoint(grid, job) : play(grid, workspace_, job);
        const auto outputAs = [&](const std::string& format) {
            return shardText_.empty() ? gridOutput(grid, results, format)
                                      : gridPart(grid, results, format, shard_, resources_.wordNet(job));
        };
        if (csv) {
            csv->write(outputAs("csv"));
            csv->commit();
        }
        print(outputAs(json_ ? "json" : "table"));
        return 0;
    }

private:
    // Without a workspace of the user's, the cells' scores wait in one in the cache until the last is done.
    GridResults playWithCheckpoint(const Grid& grid, const Job& job) {
        const std::string identity =
            fmt::format("{}{} {}", toToml(grid), fmt::join(grid.overrides, "\n"), shard_.name());
        const auto path = cacheFolder() / "grids" / (fingerprint(identity) + ".wsdg");
        std::filesystem::create_directories(path.parent_path());
        const FileLock lock(path, job);
        GridResults results = play(grid, path, job);
        std::filesystem::remove(path);
        return results;
    }

    GridResults play(const Grid& grid, const std::filesystem::path& path, const Job& job) {
        const WordNet& wordNet = resources_.wordNet(job);
        const SharedCorpus corpus = resolveCorpus(grid.corpus, wordNet, job);
        const Workspace workspace(path);
        GridResults results = finishedCells(grid, workspace.runs(), *corpus, wordNet);
        std::vector<std::size_t> missing;
        std::size_t played = 0;
        for (std::size_t cell = 0; cell < results.size(); ++cell) {
            if (!shard_.owns(cell)) {
                results[cell].reset();
            } else if (results[cell]) {
                ++played;
            } else {
                missing.push_back(cell);
            }
        }
        if (played > 0)
            printMessage(fmt::format("{} of {} cells are played already", played, played + missing.size()));
        const auto keep = [&](std::size_t cell, Run run) {
            run.id = workspace_.empty() ? workspace.addScoreOnly(run, wordNet)
                                        : workspace.add(run, wordNet, job.item());
            results[cell] = summaryOf(run);
        };
        playGrid(resources_, corpus, grid, missing, keep, job);
        return results;
    }

    EngineOptions engine_;
    std::string experiment_;
    std::string corpus_;
    std::string workspace_;
    std::string output_;
    std::string shardText_;
    bool json_ = false;
    Shard shard_;
    Resources resources_;
};

}  // namespace

std::unique_ptr<Command> gridCommand() {
    return std::make_unique<GridCommand>();
}

}  // namespace wsdg::cli
