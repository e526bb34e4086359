#include "workspace/run_summary.h"

#include <algorithm>

#include <fmt/chrono.h>

#include "experiment/setting_table.h"

namespace wsdg {
namespace {

std::string inLocalTime(const std::string& utc) {
    std::tm parts{};
    if (::strptime(utc.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts) == nullptr) return utc;
    return fmt::format("{:%F %R}", fmt::localtime(::timegm(&parts)));
}

}  // namespace

std::optional<double> RunSummary::f1() const {
    return score.instances == 0 ? std::nullopt : std::optional(score.f1());
}

std::string RunSummary::method() const {
    if (!configuration) return "answers of " + system;
    std::string text = configuration->preset;
    for (const std::string& change : configuration->changes()) text += ", " + change;
    return prior.empty() ? text : fmt::format("{}, prior {}", text, prior);
}

std::vector<std::string> RunSummary::arguments() const {
    if (!configuration || corpusSource.empty()) return {};
    std::vector<std::string> words = {prior.empty() ? "evaluate" : "priors", corpusSource};
    if (!goldSource.empty()) words.insert(words.end(), {"--gold", goldSource});
    std::ranges::copy(configuration->arguments(), std::back_inserter(words));
    return words;
}

RunSummary summaryOf(const Run& run) {
    const SourcedCorpus& corpus = *run.corpus;
    RunSummary summary{static_cast<const RunInfo&>(run), corpus.name, corpus.source, corpus.goldSource,
                       corpus.digest};
    Score before;
    for (const RunAnswer& answer : run.answers) {
        const auto& gold = run.termOf(answer).gold;
        if (gold.empty()) continue;
        summary.score.add(gold, answer.senses);
        before.add(gold, answer.senseBeforeGame ? std::span(&*answer.senseBeforeGame, 1)
                                                : std::span<const SenseId>());
    }
    if (before.answered > 0) summary.f1BeforeGame = before.f1();
    return summary;
}

bool isBest(const RunSummary& run, std::span<const RunSummary> runs) {
    const auto competes = [&](const RunSummary& other) {
        return other.corpusDigest == run.corpusDigest && other.f1() && !other.isOracle && !other.isDeleted;
    };
    return competes(run) &&
           std::ranges::none_of(
               runs, [&](const auto& other) { return other.f1() > run.f1() && competes(other); }) &&
           std::ranges::count_if(runs, competes) > 1;
}

Table runsTable(std::span<const RunSummary> runs) {
    Table table{{{"Run", 0, "id"},
                 {"Name"},
                 {"Corpus"},
                 {"F1", 1},
                 {"Before the game", 1, "f1_before_game"},
                 {"Mark"},
                 {"Method"},
                 {"Finished"},
                 {"Seconds", 2},
                 {"Notes"}}};
    for (const RunSummary& run : runs) {
        const std::string mark = run.isOracle ? "oracle" : isBest(run, runs) ? "best" : "";
        table.rows.push_back({run.id > 0 ? numberCell(run.id) : Cell(), run.name, run.corpusName,
                              numberCell(run.f1()), numberCell(run.f1BeforeGame), mark, run.method(),
                              inLocalTime(run.finishedAt), run.configuration ? Cell(run.seconds) : Cell(),
                              run.notes});
    }
    return table;
}

Table runDetails(const RunSummary& run) {
    Table table{{{"Name"}, {"Value"}}};
    const auto add = [&](const std::string& name, const std::string& value) {
        if (!value.empty()) table.rows.push_back({name, value});
    };
    add("Corpus", run.corpusSource.empty() ? run.corpusName : run.corpusSource);
    add("Gold key", run.goldSource);
    add("System", run.system);
    add("Prior", run.isOracle ? run.prior + " (an oracle: made from the answers)" : run.prior);
    if (run.configuration) {
        add("Preset", run.configuration->preset);
        for (const Setting& setting : allSettings()) {
            const Settings& settings = run.configuration->settings;
            if (setting.applies(settings)) add(setting.name, setting.get(settings));
        }
    }
    add("Finished", run.finishedAt);
    add("Program version", run.programVersion);
    for (const auto& [input, digest] : run.digests) add("Digest of " + input, digest);
    return table;
}

}  // namespace wsdg
