#include "bridge/benchmark.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "bridge/text.h"
#include "corpus/corpus_files.h"
#include "eval/builtin_benchmark.h"
#include "experiment/judge_run.h"

namespace wsdg::ui {

Benchmark::Benchmark(Session& session)
    : session_(session),
      runList_(session.service<RunList>()),
      reader_(session.jobs()),
      importer_(session.jobs()),
      player_(session.jobs()) {
    connect(&runList_, &RunList::changed, this, &Benchmark::changed);
    connect(&runList_, &RunList::currentChanged, this, &Benchmark::changed);
    connect(&reader_, &JobRunner::stopped, this, &Benchmark::changed);
    connect(&player_, &JobRunner::stopped, this, &Benchmark::changed);
}

std::vector<std::string> Benchmark::arguments(const std::string& command) const {
    if (!corpus_ || corpus_->source.empty()) return {};
    if (corpus_->goldSource.empty()) return {command, corpus_->source};
    return {command, corpus_->source, "--gold", corpus_->goldSource};
}

void Benchmark::choose(const std::string& name) {
    read([name, &resources = session_.resources()](const Job& job) {
        return resolveCorpus(name, resources.wordNet(job), job);
    });
}

void Benchmark::read(const std::function<SharedCorpus(const Job&)>& make) {
    hasChosen_ = true;
    const auto labelled = [make](const Job& job) {
        SharedCorpus corpus = make(job);
        requireGold(*corpus);
        return corpus;
    };
    reader_.run("Reading the benchmark", labelled, [this](SharedCorpus corpus) {
        corpus_ = std::move(corpus);
        hasPlayed_ = false;
        emit changed();
    });
}

void Benchmark::catchUp() {
    if (!runList_.isListed()) return;
    const auto& opened = session_.corpus();
    const Paths& files = session_.corpusFiles();
    const bool isCorpusNew = std::exchange(seenCorpus_, opened).lock() != opened;
    const bool isRunNew = std::exchange(seenRun_, runList_.current()) != runList_.current();
    const RunSummary* run = seenRun_ ? runList_.find(*seenRun_) : nullptr;
    if (isCorpusNew && !files.empty() && files.front() != samplePath() && hasGold(*opened)) {
        const std::string source = files.size() == 1 ? std::filesystem::absolute(files.front()).string() : "";
        read([opened, source, &wordNet = session_.wordNet()](const Job&) {
            return withSource(*opened, wordNet, source);
        });
    } else if (isRunNew && run != nullptr && run->f1() &&
               (!corpus_ || corpus_->digest != run->corpusDigest)) {
        read([id = run->id, load = runList_.loader()](const Job& job) { return load(id, job)->corpus; });
    } else if (!hasChosen_) {
        choose(std::string(builtinName));
    }
}

std::vector<RunSummary> Benchmark::runs() const {
    std::vector<RunSummary> runs;
    std::ranges::copy_if(runList_.runs(), std::back_inserter(runs), [&](const RunSummary& run) {
        return corpus_ && run.corpusDigest == corpus_->digest;
    });
    return runs;
}

std::optional<RunId> Benchmark::currentRun() const {
    const auto listed = runs();
    if (listed.empty()) return std::nullopt;
    const bool hasCurrent =
        std::ranges::any_of(listed, [&](const RunSummary& run) { return run.id == runList_.current(); });
    return hasCurrent ? runList_.current() : listed.back().id;
}

std::function<JudgedRun(RunId, const Job&)> Benchmark::loader() const {
    return [load = runList_.loader(), judgements = judgements_, &resources = session_.resources()](
               RunId id, const Job& job) {
        const SharedRun run = load(id, job);
        // Ids start again in another workspace.
        const std::string key = fmt::format("{} {} {} {} {}", id, run->finishedAt, run->seconds,
                                            run->corpus->digest, run->label());
        const auto make = [&] { return std::make_shared<Judgement>(judge(resources.wordNet(job), *run)); };
        return JudgedRun{static_cast<const RunInfo&>(*run), judgements->get(key, make)};
    };
}

void Benchmark::play() {
    if (!corpus_) return;
    hasPlayed_ = true;
    player_.run(
        "Playing " + qt(corpus_->name),
        [corpus = corpus_, configuration = session_.configuration(), &resources = session_.resources()](
            const Job& job) { return playRun(resources, corpus, configuration, job); },
        [this](Run run) { runList_.add(std::move(run)); });
    emit changed();
}

void Benchmark::playIfUnplayed() {
    if (!std::exchange(hasPlayed_, true) && runs().empty()) play();
}

void Benchmark::importKeyFile(const std::filesystem::path& path) {
    if (!corpus_) return;
    importer_.run(
        "Importing " + qt(path.filename().string()),
        [corpus = corpus_, path, &wordNet = session_.wordNet()](const Job&) {
            return importRun(wordNet, corpus, path);
        },
        [this](Run run) { runList_.add(std::move(run)); });
}

void Benchmark::openInGame(const Instance& instance, const RunInfo& run) {
    // A page shows the last benchmark's instances until it has read a run on this one.
    const auto digest = run.digests.find("corpus");
    if (!corpus_ || (digest != run.digests.end() && digest->second != corpus_->digest)) return;
    if (run.configuration) session_.setConfiguration(*run.configuration);
    if (session_.corpus() != corpus_) {
        seenCorpus_ = corpus_;
        const bool isFile = std::filesystem::is_regular_file(corpus_->source);
        session_.setCorpus(corpus_, isFile ? Paths{corpus_->source} : Paths(),
                           {instance.document, instance.term});
    }
    session_.showOnGamePage({instance.document, instance.term});
    if (!run.configuration) {
        session_.showStatus("This is this engine's game; the answer that you came from is " + qt(run.system) +
                            "'s.");
    } else if (!run.prior.empty()) {
        session_.showStatus("This game has the prior of the settings, not " + qt(run.prior) + ".");
    }
}

}  // namespace wsdg::ui
