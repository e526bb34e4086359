#pragma once

#include <memory>

#include "lexicon/held_out.h"
#include "vectors/computed_senses.h"
#include "vectors/word_table.h"

/// Sense vectors from the words of each synset's gloss. `wordNet` must outlive the recipes.
namespace wsdg {

/// The gloss's tf-idf weights themselves, hashed to 1024 dimensions.
SenseRecipe tfIdfSenses(const WordNet& wordNet, const HeldOut& heldOut);

/// The mean of the gloss's word vectors, weighted by tf-idf.
SenseRecipe glossMeanSenses(const WordNet& wordNet, const HeldOut& heldOut,
                            const std::shared_ptr<const WordTable>& words);

/// The mean of those words of the gloss that are similar to the sense's own word, which is left out.
/// Chen, Liu and Sun (2014) start their training from these.
SenseRecipe glossSelectionSenses(const WordNet& wordNet, const HeldOut& heldOut,
                                 const std::shared_ptr<const WordTable>& words);

}  // namespace wsdg
