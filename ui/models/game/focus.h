#pragma once

#include <memory>
#include <optional>

#include "models/game/scene.h"
#include "models/game/word_graph.h"
#include "wsd/explanation.h"

namespace wsdg::ui {

struct FocusRequest {
    SharedScene scene;
    std::optional<std::uint32_t> term;
    int iteration = 0;
    std::optional<std::uint32_t> partner;  ///< The other word of the payoff matrix.
    std::optional<SenseId> rival;
};

/// One word of a scene at one iteration, with all that the views show of it. The partner is the one that
/// was asked for, or else the neighbour that counts most in the end.
struct Focus : FocusRequest {
    std::optional<Player> player;  ///< Without one, what follows is empty.
    Explanation why;
    std::vector<std::uint32_t> closest;  ///< The neighbours that matter most, first to last, as terms.
    std::shared_ptr<const WordGraph> neighbourhood;

    std::optional<Lead> leadOf(std::uint32_t other) const { return scene->lead(other, iteration); }
    /// The word's senses, in WordNet's order.
    std::span<const SenseId> senses() const;
    /// Why there is nothing to show, for a focus without a player.
    QString absence() const;
};

using SharedFocus = std::shared_ptr<const Focus>;

SharedFocus makeFocus(const FocusRequest& request);

/// Every cause of the lead, with its margin.
Table influenceTable(const Focus& focus);
/// Each of the word's senses at each iteration.
Table shareTable(const Focus& focus);

}  // namespace wsdg::ui
