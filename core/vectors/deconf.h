#pragma once

#include <memory>

#include "vectors/computed_senses.h"
#include "vectors/word_table.h"

namespace wsdg {

/// After DeConf (Pilehvar and Collier, 2016): a word's vector, drawn towards the words that personalised
/// PageRank from the sense's synset ranks highest. `wordNet` must outlive the recipe.
SenseRecipe deconfSenses(const WordNet& wordNet, const std::shared_ptr<const WordTable>& words,
                         const Job& job);

}  // namespace wsdg
