#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/held_out.h"
#include "wsd/prior.h"

namespace wsdg {

/// SemCor's, as WordNet gives them.
SenseCounts tagCounts(const WordNet& wordNet);

/// SemCor's, plus one for each usable example sentence and each tag in these files of the gloss corpus.
/// Cached on disk.
SenseCounts extendedCounts(const WordNet& wordNet, const HeldOut& heldOut,
                           std::span<const std::filesystem::path> glossFiles, const Job& job = {});

/// How often each sense is a gold answer.
SenseCounts goldCounts(const WordNet& wordNet, const Corpus& corpus);

struct TaggedUse {
    std::size_t counted = 0;
    std::size_t leftOut = 0;
};

/// Adds the gold senses of `tagged`. It leaves out SemCor, which is counted already, and every sentence
/// that also occurs in `benchmark`, which would give answers away.
TaggedUse addTaggedCounts(SenseCounts& counts, const Corpus& tagged, const Corpus& benchmark);

// The rules below rebuild the training sets of Postma, Izquierdo Bevia and Vossen (2016) from V.

/// V+LFS: a first sense keeps its SemCor count, and every other takes its count in V.
SenseCounts favourRarerSenses(const WordNet& wordNet, const SenseCounts& semCor, SenseCounts v);

/// The gold sense that keeps its count in V, and to which the others are scaled: GOLD, or GOLD+LFS.
enum class Anchor { Rarest, Commonest };

/// V, thinned to the proportions of `gold`. Senses that are never gold keep a count of at most 1. Lemmas
/// without gold answers stay as they are.
SenseCounts mimicGold(const WordNet& wordNet, SenseCounts v, const SenseCounts& gold, Anchor anchor);

}  // namespace wsdg
