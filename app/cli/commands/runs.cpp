#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/workspace_options.h"
#include "experiment/repeat_run.h"
#include "report/run_report.h"

namespace wsdg::cli {
namespace {

/// What the commands of the `runs` family share.
class RunsCommand : public Command {
public:
    std::vector<Option> options() final {
        auto options = ownOptions();
        options.push_back({"--workspace", &path_, "The workspace; by default the window's unnamed one"});
        return options;
    }

    int run(const Job& job) final {
        if (!path_.empty() && !std::filesystem::exists(path_))
            throw Error(path_, "there is no such workspace");
        runOn(Workspace(path_.empty() ? Workspace::unnamedPath() : std::filesystem::path(path_)), job);
        return 0;
    }

protected:
    virtual std::vector<Option> ownOptions() = 0;
    virtual void runOn(const Workspace& workspace, const Job& job) = 0;

    static RunSummary findRun(const Workspace& workspace, const std::string& numberOrName) {
        std::vector<RunSummary> runs = workspace.runs();
        const auto numbered =
            std::ranges::find(runs, parseNumber<std::int64_t>(numberOrName), &RunSummary::id);
        if (numbered != runs.end()) return *numbered;
        std::erase_if(runs, [&](const RunSummary& run) { return run.name != numberOrName; });
        if (runs.size() == 1) return runs.front();
        throw Error(
            workspace.path().string(),
            runs.empty()
                ? fmt::format("there is no run {}; `wsdg runs list` lists them", inQuotes(numberOrName))
                : fmt::format("{} runs are called {}; give a number", runs.size(), inQuotes(numberOrName)));
    }

    static Option runOption(decltype(Option::value) value) {
        return {"RUN", value, "A run's number or name", true};
    }

private:
    std::string path_;
};

class ListRuns final : public RunsCommand {
    std::vector<Option> ownOptions() override {
        return {{"--deleted", &deleted_, "List the deleted runs instead"},
                {"--json", &json_, "Print the list as JSON"}};
    }

    void runOn(const Workspace& workspace, const Job&) override {
        std::vector<RunSummary> runs = workspace.runs();
        std::erase_if(runs, [&](const RunSummary& run) { return run.isDeleted != deleted_; });
        const Table table = runsTable(runs);
        printRows(table, json_);
    }

    bool deleted_ = false;
    bool json_ = false;
};

class ShowRun final : public RunsCommand {
    std::vector<Option> ownOptions() override {
        return {runOption(&run_), {"--json", &json_, "Print as JSON"}};
    }

    void runOn(const Workspace& workspace, const Job&) override {
        const Table table = runDetails(findRun(workspace, run_));
        printRows(table, json_);
    }

    std::string run_;
    bool json_ = false;
};

class DescribeRun final : public RunsCommand {
public:
    explicit DescribeRun(bool renames) : renames_(renames) {}

private:
    std::vector<Option> ownOptions() override {
        return {runOption(&run_), {"TEXT", &text_, renames_ ? "Its new name" : "Its new notes", true}};
    }

    void runOn(const Workspace& workspace, const Job&) override {
        const std::int64_t id = findRun(workspace, run_).id;
        renames_ ? workspace.rename(id, text_) : workspace.setNotes(id, text_);
    }

    bool renames_;
    std::string run_;
    std::string text_;
};

class RepeatRun final : public RunsCommand {
    std::vector<Option> ownOptions() override { return {runOption(&run_)}; }

    void runOn(const Workspace& workspace, const Job& job) override {
        Resources resources;
        const Run before = workspace.load(findRun(workspace, run_).id, resources.wordNet(job), job);
        const Run again = repeatRun(resources, before, job);
        saveRun(workspace, again, resources.wordNet(), job);
        print(verdictOnRepeat(before, again) + "\n");
    }

    std::string run_;
};

class ExportRuns final : public RunsCommand {
    std::vector<Option> ownOptions() override {
        return {
            runOption(&runs_),
            {"-o,--output", &output_,
             "An .html report of the run or runs; or one run's .key, .csv of answers or .toml of settings",
             true}};
    }

    void runOn(const Workspace& workspace, const Job& job) override {
        requireOwnName(output_, {workspace.path().string()});
        const WordNet wordNet(WordNet::defaultFolder(), job);
        std::vector<Run> runs;
        for (const std::string& run : runs_)
            runs.push_back(workspace.load(findRun(workspace, run).id, wordNet, job));
        std::vector<const Run*> pointers;
        for (const Run& run : runs) pointers.push_back(&run);
        exportRuns(pointers, wordNet, output_);
    }

    std::vector<std::string> runs_;
    std::string output_;
};

class MarkRuns final : public RunsCommand {
public:
    explicit MarkRuns(bool asDeleted) : asDeleted_(asDeleted) {}

private:
    std::vector<Option> ownOptions() override { return {runOption(&runs_)}; }

    void runOn(const Workspace& workspace, const Job&) override {
        std::vector<std::int64_t> ids;
        for (const std::string& run : runs_) ids.push_back(findRun(workspace, run).id);
        workspace.setDeleted(ids, asDeleted_);
        if (asDeleted_) printMessage(fmt::format("`wsdg runs restore {}` undoes this", fmt::join(ids, " ")));
    }

    bool asDeleted_;
    std::vector<std::string> runs_;
};

class PurgeRuns final : public RunsCommand {
    std::vector<Option> ownOptions() override { return {}; }

    void runOn(const Workspace& workspace, const Job&) override {
        printMessage(fmt::format("deleted runs removed for good: {}", workspace.purge()));
    }
};

}  // namespace

std::vector<CommandEntry> runsCommands() {
    return {
        {"runs list", "List the runs with their scores", makeCommand<ListRuns>},
        {"runs show", "Show a run's settings and the digests of its inputs", makeCommand<ShowRun>},
        {"runs rename", "Rename a run", makeCommand<DescribeRun, true>},
        {"runs note", "Set a run's notes", makeCommand<DescribeRun, false>},
        {"runs repeat", "Play a run again, and say whether any answer changed", makeCommand<RepeatRun>},
        {"runs export", "Write a report on runs, or a run's answers or settings", makeCommand<ExportRuns>},
        {"runs delete", "Delete runs, so that they can still be restored", makeCommand<MarkRuns, true>},
        {"runs restore", "Bring deleted runs back", makeCommand<MarkRuns, false>},
        {"runs purge", "Remove the deleted runs for good", makeCommand<PurgeRuns>}};
}

}  // namespace wsdg::cli
