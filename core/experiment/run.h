#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "corpus/key_file.h"
#include "experiment/configuration.h"
#include "experiment/sourced_corpus.h"
#include "wsd/outcome.h"
#include "wsd/resources.h"

namespace wsdg {

/// The comment that marks an oracle's key file.
inline constexpr std::string_view oracleKeyLine = "# oracle: made from the gold answers";

/// What a run said about one instance.
struct RunAnswer {
    std::uint32_t document = 0;              ///< In Corpus::documents.
    std::uint32_t term = 0;                  ///< In Document::terms.
    std::vector<SenseId> senses;             ///< Empty if it gave no answer. Only a key file gives several.
    std::optional<float> probability;        ///< A key file has none.
    std::optional<SenseId> senseBeforeGame;  ///< Nor this.
};

/// Everything about a run but its corpus and answers.
struct RunInfo {
    std::int64_t id = 0;  ///< In its workspace; 0 until it is saved.
    std::string name;
    std::string notes;
    std::optional<Configuration> configuration;  ///< Nothing for an imported run.
    std::string system;                          ///< Whose answers were imported, or else empty.
    std::string prior;      ///< A prior that replaced the configuration's own, such as "v+lfs".
    bool isOracle = false;  ///< It saw the gold answers, so it is marked and never counts as best.
    std::string programVersion;
    std::map<std::string, std::string> digests;  ///< Of its inputs: "corpus", "wordnet" and any files.
    std::string finishedAt;                      ///< ISO 8601, in UTC.
    double seconds = 0;

    /// The name, with "(oracle)" after that of an oracle. Use it wherever a run is shown or exported.
    std::string label() const;
};

/// A finished pass over a corpus, by this engine or by another system.
struct Run : RunInfo {
    SharedCorpus corpus;
    /// One for each term that has an id, in the corpus's order, so runs on one corpus pair up by index.
    std::vector<RunAnswer> answers;

    const Term& termOf(const RunAnswer& answer) const {
        return corpus->documents[answer.document].terms[answer.term];
    }
    /// The answers as evaluate() takes them.
    Key key() const;
};

/// The corpus's instances as Run::answers lists them, none of them answered.
std::vector<RunAnswer> blankAnswers(const Corpus& corpus);

Run playRun(Resources& resources, const SharedCorpus& corpus, const Configuration& configuration,
            const Job& job = {});

/// A run of games that are already played, with one outcome for each document.
Run runOfOutcomes(const WordNet& wordNet, const SharedCorpus& corpus, const Configuration& configuration,
                  std::span<const Outcome> outcomes, double seconds = 0);

/// Another system's key file, named after it. Throws if it answers none of the corpus's instances.
Run importRun(const WordNet& wordNet, const SharedCorpus& corpus, const std::filesystem::path& keyFile,
              const Job& job = {});

/// As importRun(), for answers in memory such as firstSenses().
Run runOfKey(const WordNet& wordNet, const SharedCorpus& corpus, const Key& key, const std::string& system);

}  // namespace wsdg
