#pragma once

#include <filesystem>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// Writes weights for an Annotator. The tagger and parser learn from `treebank`, and the choice of
/// lemmas and phrases from `senseTagged`. The same input gives the same file.
void trainAnnotator(const WordNet& wordNet, const Document& treebank, const Corpus& senseTagged,
                    const std::filesystem::path& weights, const Job& job);

}  // namespace wsdg
