#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "encoder/passage.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// Appends the words and punctuation marks of WordNet's text, and returns the places of the words.
std::vector<std::uint32_t> appendWords(std::string_view text, Passage& passage);

/// "up to four lemmas: definition", with one group of all its words.
Passage synsetPassage(const WordNet& wordNet, SynsetId synset);

/// A fixed sample of senses, in which common ones count for more. Means are taken over it, so that no
/// answer depends on what else is being encoded.
std::vector<SenseId> typicalSenses(const WordNet& wordNet, std::size_t count);

}  // namespace wsdg
