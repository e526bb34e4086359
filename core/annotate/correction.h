#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// The entries that a term's words could stand for, under every part of speech: "saw" gives see and
/// saw. They are what to offer a user who corrects it.
std::vector<EntryId> readingsOf(const WordNet& wordNet, const Document& document, const Term& term);

/// Sets the part of speech and lemma of the term that starts at `token`, making one there if there is
/// none. An empty `lemma` is worked out from the words. A lemma that WordNet lacks leaves the term
/// without an entry. Returns its place in Document::terms.
std::uint32_t correctTerm(const WordNet& wordNet, Document& document, std::uint32_t token, Pos pos,
                          std::string_view lemma = {});

/// Why a term without an entry gets no sense, in a few words.
std::string whyNoSense(const Document& document, const Term& term);

}  // namespace wsdg
