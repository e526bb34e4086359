#pragma once

#include <string_view>
#include <vector>

#include "lexicon/wordnet.h"

namespace wsdg {

/// The entries that a lower-case form may stand for, by morphy(7): its irregular bases, the form
/// itself, then what is left when an ending is detached.
std::vector<EntryId> baseForms(const WordNet& wordNet, std::string_view form, Pos pos);

}  // namespace wsdg
