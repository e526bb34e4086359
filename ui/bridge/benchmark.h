#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bridge/run_list.h"
#include "eval/judgement.h"

namespace wsdg::ui {

using SharedJudgement = std::shared_ptr<const Judgement>;

/// A run as the analysis pages need it.
struct JudgedRun {
    RunInfo info;
    SharedJudgement judgement;
};

/// A service: the labelled corpus that Errors, Priors and Compare are about, and the runs on it.
class Benchmark : public QObject {
    Q_OBJECT

public:
    explicit Benchmark(Session& session);

    /// Null before the first has been read.
    const SharedCorpus& corpus() const { return corpus_; }
    bool isLoading() const { return reader_.isBusy() || !runList_.isListed(); }
    /// The corpus as arguments of `wsdg`, after `command`; empty if no arguments name it.
    std::vector<std::string> arguments(const std::string& command) const;
    /// By a CORPUS argument.
    void choose(const std::string& name);
    /// Turns to a labelled file that the user has opened, or else to the corpus of a run that has become
    /// current, or else at first to the built-in benchmark.
    void catchUp();

    /// Oldest first.
    std::vector<RunSummary> runs() const;
    /// The current run if it is on this corpus, or else the newest that is.
    std::optional<RunId> currentRun() const;
    /// For jobs.
    std::function<JudgedRun(RunId, const Job&)> loader() const;

    /// Each adds a run, which becomes current.
    void play();
    void importKeyFile(const std::filesystem::path& path);
    /// Plays once for a corpus that has no run, so that a page opens on a result.
    void playIfUnplayed();
    bool isPlaying() const { return player_.isBusy(); }

    /// Shows an instance on the Game page, under the settings of `run`.
    void openInGame(const Instance& instance, const RunInfo& run);

signals:
    /// The corpus, its runs, or what is being loaded.
    void changed();

private:
    void read(const std::function<SharedCorpus(const Job&)>& make);

    Session& session_;
    RunList& runList_;
    SharedCorpus corpus_;
    std::weak_ptr<const Corpus> seenCorpus_;
    std::optional<RunId> seenRun_;
    bool hasChosen_ = false;
    bool hasPlayed_ = false;
    std::shared_ptr<Memo<Judgement>> judgements_ = std::make_shared<Memo<Judgement>>(16);
    JobRunner reader_;
    JobRunner importer_;
    JobRunner player_;
};

}  // namespace wsdg::ui
