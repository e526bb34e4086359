#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lexicon/pos.h"

namespace wsdg {

/// A word without the markers (a), (p) and (ip) that say where an adjective may stand.
std::string withoutAdjectiveMarkers(std::string_view word);

/// A word or phrase as WordNet's index spells it: lower case, underscores, no markers.
std::string canonicalLemma(std::string_view word);

/// A sense key, or an Open English WordNet sense id, as WordNet's sense index spells it.
std::string canonicalSenseKey(std::string_view key);

/// The part of speech that a canonical key states.
std::optional<Pos> posOfKey(std::string_view key);

}  // namespace wsdg
