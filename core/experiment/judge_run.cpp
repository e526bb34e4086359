#include "experiment/judge_run.h"

#include "base/error.h"
#include "corpus/corpus_files.h"
#include "experiment/setting_table.h"

namespace wsdg {

void requireGold(const Corpus& corpus) {
    if (!hasGold(corpus))
        throw Error(corpus.name, "has no gold senses to score against; it needs a gold key");
}

Judgement judge(const WordNet& wordNet, const Run& run) {
    requireGold(*run.corpus);
    Judgement judgement(wordNet, run.corpus, run.label(), run.isOracle);
    for (const RunAnswer& answer : run.answers) {
        judgement.add(answer.document, answer.term, answer.senses, answer.probability,
                      answer.senseBeforeGame);
    }
    return judgement;
}

Evaluation evaluate(const Run& run) {
    auto next = run.answers.begin();
    return evaluateEach(*run.corpus, [&](const Term& term) {
        if (term.id.empty()) return std::span<const SenseId>();
        while (&run.termOf(*next) != &term) ++next;
        return std::span(next->senses);
    });
}

Table differencesOf(const RunInfo& a, const RunInfo& b) {
    Table table{{{"Setting"}, {"A"}, {"B"}}};
    const auto addIfDifferent = [&](const std::string& name, const auto& valueOf) {
        if (valueOf(a) != valueOf(b)) table.rows.push_back({name, valueOf(a), valueOf(b)});
    };
    addIfDifferent("system", [](const RunInfo& run) {
        return run.configuration ? std::string("this engine") : run.system;
    });
    if (!a.configuration || !b.configuration) return table;

    addIfDifferent("preset", [](const RunInfo& run) { return run.configuration->preset; });
    for (const Setting& setting : allSettings()) {
        addIfDifferent(setting.name, [&](const RunInfo& run) {
            if (setting.name == "prior" && !run.prior.empty())
                return run.prior + (run.isOracle ? " (oracle)" : "");
            return setting.applies(run.configuration->settings) ? setting.get(run.configuration->settings)
                                                                : "not used";
        });
    }
    addIfDifferent("program version", [](const RunInfo& run) { return run.programVersion; });
    for (const auto& [input, digest] : a.digests) {
        const auto other = b.digests.find(input);
        if (other != b.digests.end() && other->second != digest) {
            table.rows.push_back({input + " digest", digest, other->second});
        }
    }
    return table;
}

}  // namespace wsdg
