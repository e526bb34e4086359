#pragma once

#include <cstdint>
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

struct SynsetOffset {
    std::uint32_t offset;
    Pos pos;
};

/// 02084071-n, 02084071n, n02084071, wn:02084071n or wn-3.0-02084071-n.
std::optional<SynsetOffset> parseSynsetOffset(std::string_view name);

}  // namespace wsdg
