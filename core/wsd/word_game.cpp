#include "wsd/word_game.h"

#include <algorithm>

namespace wsdg {

std::optional<Player> WordGame::playerOf(std::uint32_t term) const {
    const auto found = std::ranges::lower_bound(terms, term);
    if (found == terms.end() || *found != term) return std::nullopt;
    return found - terms.begin();
}

}  // namespace wsdg
