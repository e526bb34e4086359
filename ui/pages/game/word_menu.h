#pragma once

#include <cstdint>

class QMenu;

namespace wsdg::ui {

class GameState;

/// Adds the ways to read the word at a token of the selected document: each lemma and part of speech that
/// it could have, and any other that the user types.
void addCorrections(QMenu& menu, GameState& state, std::uint32_t token);

}  // namespace wsdg::ui
