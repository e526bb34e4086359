#pragma once

#include "embed/gloss_mentions.h"
#include "game/likings.h"
#include "wsd/word_game.h"

namespace wsdg {

/// A sense likes the neighbours whose lemma its glosses mention, by `weight` times the mention's strength.
Likings mentionLikings(const WordNet& wordNet, const GlossMentions& mentions, const WordGame& wordGame,
                       float weight);

}  // namespace wsdg
