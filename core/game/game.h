#pragma once

#include <map>
#include <span>
#include <vector>

#include "game/interaction.h"
#include "game/layout.h"

namespace wsdg {

/// A polymatrix game. A copy shares the graphs and payoffs, so variants of a game are cheap.
struct Game {
    Layout layout;
    std::vector<Interaction> interactions;
    Profile start;
    /// The payoff a that a strategy earns whatever the others do. Empty means zeros.
    Profile own;
    /// Players that keep to one strategy, counted from 0 among their own.
    std::map<Player, std::uint32_t> pinned;

    /// The payoffs u that each strategy earns from the neighbours' mixed strategies.
    Profile payoffs(std::span<const float> profile, Demand demand = Demand::All) const;
};

/// What one neighbour adds to each strategy of a player.
struct Contribution {
    Player neighbour;
    float weight;  ///< A_ij, summed over the interactions.
    std::vector<float> payoffs;
};

/// A player's payoffs u, split by neighbour, in the neighbours' order.
std::vector<Contribution> contributions(const Game& game, Player player, std::span<const float> profile);

/// A player's row of A, summed over the interactions.
std::vector<Edge> neighbours(const Game& game, Player player);

/// The block of Z between two players' strategies, from the interaction that joins the two most
/// strongly, or from the first if none does.
Matrix payoffMatrix(const Game& game, Player player, Player opponent);

}  // namespace wsdg
