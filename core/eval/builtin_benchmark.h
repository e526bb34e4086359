#pragma once

#include <string_view>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

inline constexpr std::string_view builtinName = "builtin";

/// To be shown beside its scores.
inline constexpr std::string_view builtinCaveat =
    "The built-in benchmark is a tenth of WordNet's example sentences. Its senses are spread far more "
    "evenly than in running text, so its scores are lower.";

/// The example sentences that HeldOut sets aside. Each is a document with one instance: the word whose
/// synset it illustrates.
Corpus builtinBenchmark(const WordNet& wordNet, const Job& job = {});

}  // namespace wsdg
