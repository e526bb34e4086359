#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "wsd/prior.h"
#include "wsd/resources.h"

namespace wsdg {

struct NamedPrior {
    std::string name;       ///< "v+lfs"
    std::string source;     ///< What it was made from.
    Prior plain;            ///< Before any softmax.
    bool isOracle = false;  ///< Made from the answers.
    bool hasSoftmax = false;

    /// The name, with "(oracle)" after that of an oracle.
    std::string label() const;
    Prior asPlayed(const WordNet& wordNet) const;
};

struct NamedCounts {
    std::string name;
    std::filesystem::path path;

    /// Named after the file.
    static NamedCounts ofFile(const std::filesystem::path& path);
    /// NAME=FILE, or a FILE alone.
    static NamedCounts parse(std::string_view argument);
};

/// What a user adds to the standard priors.
struct PriorSources {
    /// Each is one more prior, or replaces the standard one of its name.
    std::vector<NamedCounts> counts;
    /// CORPUS arguments, whose senses join V.
    std::vector<std::string> taggedCorpora;
};

/// uniform, semcor, geometric, v, v+lfs, gold and gold+lfs for this corpus, then the user's. They have a
/// softmax if the settings ask for one.
std::vector<NamedPrior> gatherPriors(Resources& resources, const Corpus& corpus, const Settings& settings,
                                     const PriorSources& sources = {}, const Job& job = {});

/// Throws a UsageError that lists the names.
const NamedPrior& findPrior(std::span<const NamedPrior> priors, std::string_view name);

/// Each prior with the softmax, then each without it.
std::vector<NamedPrior> withAndWithoutSoftmax(std::span<const NamedPrior> priors);

/// (1 - share) of `from` and `share` of `to`, mixed before the softmax of `from`, if it has one.
NamedPrior mixPriors(const NamedPrior& from, const NamedPrior& to, double share);

}  // namespace wsdg
