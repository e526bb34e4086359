#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "eval/score.h"
#include "experiment/named_priors.h"
#include "experiment/run.h"
#include "io/table.h"
#include "wsd/engine.h"

namespace wsdg {

/// A score, and its parts on the instances whose gold sense is WordNet's first and on the others.
struct SplitScore {
    Score first;
    Score rarer;

    Score all() const;
};

struct PriorResult {
    NamedPrior prior;
    SplitScore before;  ///< From the prior and each word's own evidence.
    SplitScore after;
};

/// Plays the corpus under each prior, on the same A and Z.
std::vector<PriorResult> scorePriors(const Engine& engine, const Corpus& corpus,
                                     std::span<const NamedPrior> priors, const Job& job = {});

/// One row for each result. The name's key is "prior", and that of F1 after the game is "f1".
Table priorTable(std::span<const PriorResult> results);

inline constexpr std::string_view priorTableLegend =
    "Before: without the game. First, Rarer: where the gold sense is WordNet's first, and where it isn't. An "
    "oracle is made from the answers.";

inline constexpr std::size_t mixSteps = 10;

/// The mixSteps + 1 mixtures on the way from one prior to another.
std::vector<NamedPrior> mixturesOf(const NamedPrior& from, const NamedPrior& to);

/// "bank.n", or a lemma alone, which gets the first part of speech that WordNet has for it.
EntryId parseEntry(const WordNet& wordNet, std::string_view text);

/// A lemma on which priors are worth comparing: the one whose gold senses in a labelled corpus are most
/// often not its first, among those with few enough senses to take in.
EntryId tellingEntry(const WordNet& wordNet, const Corpus& corpus);

/// A prior's distribution over an entry's senses.
Profile distributionOf(const WordNet& wordNet, const NamedPrior& prior, EntryId entry);

/// One row for each sense: its gold answers in the corpus, and its share in percent under each prior.
Table lemmaTable(const WordNet& wordNet, const Corpus& corpus, std::span<const NamedPrior> priors,
                 EntryId entry);

/// A full run in which `prior` takes the place of the configuration's.
Run playWithPrior(Resources& resources, const SharedCorpus& corpus, Configuration configuration,
                  const NamedPrior& prior, const Job& job = {});

/// Under the standard prior of that name, or under the configuration's own if the name is empty.
Run playWithPriorNamed(Resources& resources, const SharedCorpus& corpus, const Configuration& configuration,
                       std::string_view prior, const Job& job);

}  // namespace wsdg
