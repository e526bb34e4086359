#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// A corpus that knows where it came from.
struct SourcedCorpus : Corpus {
    std::string source;      ///< A CORPUS argument that opens it from any folder; empty if none does.
    std::string goldSource;  ///< The gold key, if it isn't the one that `source` implies.
    std::string digest;      ///< Of its text, terms and gold senses. Equal digests mean equal instances.
};

using SharedCorpus = std::shared_ptr<const SourcedCorpus>;

SharedCorpus withSource(Corpus corpus, const WordNet& wordNet, std::string source = {},
                        std::string goldSource = {}, const Job& job = {});

using FileTest = bool (*)(const std::filesystem::path&);

/// The corpus behind `sample` or a fetched set's name, with those of the set's other files that pass the
/// test. None for another name, or if a file in the working folder has it.
std::vector<std::filesystem::path> filesOfNamedCorpus(const std::string& name,
                                                      FileTest isAlsoTagged = nullptr);

/// Resolves a CORPUS argument: a file, `sample`, `builtin`, or the name of a fetched set.
SharedCorpus resolveCorpus(const std::string& argument, const WordNet& wordNet, const Job& job = {},
                           const std::optional<std::filesystem::path>& goldKey = std::nullopt);

/// A corpus that resolveCorpus() knows by name.
struct CorpusChoice {
    std::string name;   ///< "senseval2"
    std::string title;  ///< "Senseval-2"
};

/// Those that can be opened now, the bundled ones first.
std::vector<CorpusChoice> availableCorpora();

}  // namespace wsdg
