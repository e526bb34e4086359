#pragma once

#include <filesystem>

#include "base/job.h"
#include "vectors/word_table.h"

/// Retrofitting (Faruqui et al., 2015): each vector moves half way to the mean of its word's neighbours,
/// ten times over. The result has the table's rows for WordNet's words and for the lexicon's.
namespace wsdg {

/// A word's neighbours are its synonyms, hypernyms and hyponyms.
KeyedRows retrofitToWordNet(const WordTable& words, const WordNet& wordNet, const Job& job);

/// Each line of `lexicon`, which may be compressed, has a word and then its neighbours.
KeyedRows retrofitToLexicon(const WordTable& words, const WordNet& wordNet,
                            const std::filesystem::path& lexicon, const Job& job);

}  // namespace wsdg
