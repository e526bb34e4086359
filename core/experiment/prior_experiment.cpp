#include "experiment/prior_experiment.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <mutex>
#include <numeric>
#include <utility>

#include "base/error.h"
#include "base/parallel.h"
#include "eval/judgement.h"
#include "eval/sense_counts.h"
#include "lexicon/sense_key.h"

namespace wsdg {
namespace {

void playDocuments(const Engine& engine, const Corpus& corpus, std::span<const NamedPrior> priors,
                   const Job& job,
                   const std::function<void(std::size_t document, std::vector<Outcome>&)>& take) {
    std::vector<Prior> played;
    for (const NamedPrior& prior : priors) played.push_back(prior.asPlayed(engine.wordNet()));
    const auto play = [&](std::size_t index) {
        auto outcomes =
            engine.playEach(corpus.documents[index], played, corpus.documents.size() > 1 ? job.item() : job);
        take(index, outcomes);
    };
    parallelFor(corpus.documents.size(), job, play, "Playing under each prior");
}

void addOutcome(const WordNet& wordNet, const Document& document, const Outcome& outcome,
                PriorResult& result) {
    for (std::uint32_t index = 0; index < document.terms.size(); ++index) {
        const Term& term = document.terms[index];
        if (term.gold.empty()) continue;
        const auto part =
            wordNet.rank(bestGold(wordNet, term)) == 1 ? &SplitScore::first : &SplitScore::rarer;
        const auto answer = outcome.answer(index);
        using Senses = std::span<const SenseId>;
        (result.before.*part).add(term.gold, answer ? Senses(&answer->senseBeforeGame, 1) : Senses());
        (result.after.*part).add(term.gold, answer ? Senses(&answer->sense, 1) : Senses());
    }
}

Cell f1Cell(const Score& score) {
    return score.instances > 0 ? Cell(score.f1()) : Cell();
}

}  // namespace

Score SplitScore::all() const {
    Score both = first;
    both.add(rarer);
    return both;
}

std::vector<PriorResult> scorePriors(const Engine& engine, const Corpus& corpus,
                                     std::span<const NamedPrior> priors, const Job& job) {
    std::vector<PriorResult> results;
    for (const NamedPrior& prior : priors) results.push_back({prior});
    // The sums are of whole numbers, so the order in which documents finish leaves no trace.
    std::mutex mutex;
    playDocuments(
        engine, corpus, priors, job, [&](std::size_t document, const std::vector<Outcome>& outcomes) {
            const std::scoped_lock lock(mutex);
            for (std::size_t index = 0; index < outcomes.size(); ++index) {
                addOutcome(engine.wordNet(), corpus.documents[document], outcomes[index], results[index]);
            }
        });
    return results;
}

Table priorTable(std::span<const PriorResult> results) {
    Table table{{{"Prior"},
                 {"Oracle"},
                 {"Softmax"},
                 {"F1 before", 1},
                 {"F1", 1},
                 {"First before", 1},
                 {"First", 1},
                 {"Rarer before", 1},
                 {"Rarer", 1},
                 {"Made from", 0, "source"}}};
    for (const auto& [prior, before, after] : results) {
        table.rows.push_back({prior.name, prior.isOracle ? Cell("oracle") : Cell(),
                              prior.hasSoftmax ? "yes" : "no", f1Cell(before.all()), f1Cell(after.all()),
                              f1Cell(before.first), f1Cell(after.first), f1Cell(before.rarer),
                              f1Cell(after.rarer), prior.source});
    }
    return table;
}

std::vector<NamedPrior> mixturesOf(const NamedPrior& from, const NamedPrior& to) {
    std::vector<NamedPrior> mixtures;
    for (std::size_t step = 0; step <= mixSteps; ++step) {
        mixtures.push_back(mixPriors(from, to, static_cast<double>(step) / mixSteps));
    }
    return mixtures;
}

EntryId parseEntry(const WordNet& wordNet, std::string_view text) {
    const std::string lemma = canonicalLemma(trimmed(text));
    if (const std::size_t dot = lemma.rfind('.'); dot != std::string::npos) {
        const auto pos = parsePos(lemma.substr(dot + 1));
        if (const auto entry = pos ? wordNet.findEntry(lemma.substr(0, dot), *pos) : std::nullopt)
            return *entry;
    }
    if (const auto entry = wordNet.findEntry(lemma)) return *entry;
    throw UsageError("WordNet has no lemma " + inQuotes(text) + "; give a base form, such as bank or bank.v");
}

EntryId tellingEntry(const WordNet& wordNet, const Corpus& corpus) {
    const SenseCounts gold = goldCounts(wordNet, corpus);
    return std::ranges::max(std::views::iota(EntryId{0}, wordNet.entryCount()), {}, [&](EntryId entry) {
        const SenseRange senses = wordNet.senses(entry);
        const auto counts = std::span(gold).subspan(senses.front(), senses.size());
        const float rarer = std::accumulate(counts.begin() + 1, counts.end(), 0.0F);
        return std::pair(senses.size() <= 6 ? rarer : 0, rarer + counts.front());
    });
}

Profile distributionOf(const WordNet& wordNet, const NamedPrior& prior, EntryId entry) {
    return prior.asPlayed(wordNet)({.terms = {{.entry = entry}}}, std::array<std::uint32_t, 1>{0});
}

Table lemmaTable(const WordNet& wordNet, const Corpus& corpus, std::span<const NamedPrior> priors,
                 EntryId entry) {
    Table table{{{"Sense"}, {"Gold answers"}}};
    const SenseCounts gold = goldCounts(wordNet, corpus);
    for (const SenseId sense : wordNet.senses(entry))
        table.rows.push_back({wordNet.name(sense), numberCell(gold[sense])});
    for (const NamedPrior& prior : priors) {
        const std::string title = prior.label() + (prior.hasSoftmax ? ", softmax" : "");
        table.columns.push_back({title, 1, title});
        auto row = table.rows.begin();
        for (const float share : distributionOf(wordNet, prior, entry)) (row++)->emplace_back(100.0 * share);
    }
    table.columns.push_back({"Gloss"});
    for (const SenseId sense : wordNet.senses(entry)) {
        table.rows[wordNet.rank(sense) - 1].emplace_back(
            std::string(wordNet.definition(wordNet.synsetOf(sense))));
    }
    return table;
}

Run playWithPrior(Resources& resources, const SharedCorpus& corpus, Configuration configuration,
                  const NamedPrior& prior, const Job& job) {
    configuration.settings.priorSoftmax = prior.hasSoftmax;
    const Engine engine(resources, configuration.settings, job);
    const auto start = std::chrono::steady_clock::now();
    std::vector<Outcome> outcomes(corpus->documents.size());
    playDocuments(engine, *corpus, {&prior, 1}, job, [&](std::size_t document, std::vector<Outcome>& played) {
        outcomes[document] = std::move(played.front());
    });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    Run run = runOfOutcomes(engine.wordNet(), corpus, configuration, outcomes, taken.count());
    run.name += ", " + prior.name + " prior";
    run.prior = prior.name;
    run.isOracle = prior.isOracle;
    return run;
}

Run playWithPriorNamed(Resources& resources, const SharedCorpus& corpus, const Configuration& configuration,
                       std::string_view prior, const Job& job) {
    if (prior.empty()) return playRun(resources, corpus, configuration, job);
    const auto priors = gatherPriors(resources, *corpus, configuration.settings, {}, job);
    return playWithPrior(resources, corpus, configuration, findPrior(priors, prior), job);
}

}  // namespace wsdg
