#include "experiment/run.h"

#include <chrono>

#include <fmt/chrono.h>

#include "base/version.h"
#include "experiment/input_digests.h"
#include "experiment/training_data.h"
#include "io/mapped_file.h"
#include "io/sha256.h"
#include "wsd/engine.h"

namespace wsdg {
namespace {

Run unansweredRun(const WordNet& wordNet, const SharedCorpus& corpus) {
    return {RunInfo{.programVersion = std::string(programVersion()),
                    .digests = {{"corpus", corpus->digest}, {"wordnet", wordNet.fingerprint()}},
                    .finishedAt = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))},
            corpus, blankAnswers(*corpus)};
}

std::string systemOfKeyFile(const std::filesystem::path& keyFile) {
    std::string name = keyFile.filename();
    for (const std::string_view ending : {".txt", ".key", "-predictions"}) {
        if (name.size() > ending.size() && name.ends_with(ending)) name.erase(name.rfind(ending));
    }
    return name;
}

}  // namespace

std::string RunInfo::label() const {
    return isOracle ? name + " (oracle)" : name;
}

Key Run::key() const {
    Key key;
    key.reserve(answers.size());
    for (const RunAnswer& answer : answers) {
        if (!answer.senses.empty()) key.emplace(termOf(answer).id, answer.senses);
    }
    return key;
}

std::vector<RunAnswer> blankAnswers(const Corpus& corpus) {
    std::vector<RunAnswer> answers;
    for (std::uint32_t document = 0; document < corpus.documents.size(); ++document) {
        const auto& terms = corpus.documents[document].terms;
        for (std::uint32_t term = 0; term < terms.size(); ++term) {
            if (!terms[term].id.empty()) answers.push_back({document, term});
        }
    }
    return answers;
}

Run playRun(Resources& resources, const SharedCorpus& corpus, const Configuration& configuration,
            const Job& job) {
    const Engine engine(resources, configuration.settings, job);
    const auto start = std::chrono::steady_clock::now();
    const auto outcomes = engine.play(*corpus, job);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    return runOfOutcomes(engine.wordNet(), corpus, configuration, outcomes, time.count());
}

Run runOfOutcomes(const WordNet& wordNet, const SharedCorpus& corpus, const Configuration& configuration,
                  std::span<const Outcome> outcomes, double seconds) {
    Run run = unansweredRun(wordNet, corpus);
    run.name = configuration.preset;
    for (const std::string& change : configuration.changes()) run.name += ", " + change;
    if (isTrainedOn(configuration.settings, *corpus)) run.name += trainingDataMark;
    run.configuration = configuration;
    run.seconds = seconds;
    run.digests.merge(inputDigests(configuration.settings));
    for (RunAnswer& answer : run.answers) {
        const auto played = outcomes[answer.document].answer(answer.term);
        if (!played) continue;
        answer.senses = {played->sense};
        answer.probability = played->probability;
        answer.senseBeforeGame = played->senseBeforeGame;
    }
    return run;
}

Run importRun(const WordNet& wordNet, const SharedCorpus& corpus, const std::filesystem::path& keyFile,
              const Job& job) {
    Run run = runOfKey(wordNet, corpus, readKey(keyFile, wordNet, *corpus, job), systemOfKeyFile(keyFile));
    if (!std::filesystem::is_regular_file(keyFile)) return run;  // A pipe can be read only once.
    const MappedFile file(keyFile);
    run.digests["answers"] = sha256(file.bytes());
    run.isOracle = file.bytes().find(oracleKeyLine) != std::string_view::npos;
    return run;
}

Run runOfKey(const WordNet& wordNet, const SharedCorpus& corpus, const Key& key, const std::string& system) {
    Run run = unansweredRun(wordNet, corpus);
    run.name = run.system = system;
    for (RunAnswer& answer : run.answers) {
        const auto found = key.find(run.termOf(answer).id);
        if (found != key.end()) answer.senses = found->second;
    }
    return run;
}

}  // namespace wsdg
