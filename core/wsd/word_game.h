#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/game.h"
#include "lexicon/records.h"

namespace wsdg {

/// The game of a document, or of one window of it: players are words and strategies are their senses.
struct WordGame {
    Game game;
    std::vector<std::uint32_t> terms;  ///< Each player's place in Document::terms, in rising order.
    std::vector<SenseId> senses;       ///< By strategy.
    Profile prior;                     ///< Probabilities.
    Profile evidence;  ///< The part of game.own that isn't the prior's. Empty if there is none.

    std::optional<Player> playerOf(std::uint32_t term) const;
};

}  // namespace wsdg
