#include "game/game.h"

#include <algorithm>

namespace wsdg {

Profile Game::payoffs(std::span<const float> profile, Demand demand) const {
    Profile earned(layout.strategies());
    for (const auto& [graph, pairPayoffs] : interactions)
        pairPayoffs->accumulate(layout, *graph, profile, demand, earned);
    return earned;
}

std::vector<Edge> neighbours(const Game& game, Player player) {
    std::vector<Edge> all;
    for (const Interaction& interaction : game.interactions) {
        std::ranges::copy(interaction.graph->edges(player), std::back_inserter(all));
    }
    SparseMatrix merged(game.layout.players());
    merged.appendRow(all);
    return {merged[0].begin(), merged[0].end()};
}

std::vector<Contribution> contributions(const Game& game, Player player, std::span<const float> profile) {
    const Layout& layout = game.layout;
    std::vector<Contribution> parts;
    for (const auto& [neighbour, weight] : neighbours(game, player)) {
        parts.push_back({neighbour, weight, std::vector<float>(layout.count(player))});
    }
    for (const auto& [graph, pairPayoffs] : game.interactions) {
        for (const auto& [neighbour, weight] : graph->edges(player)) {
            auto& earned = std::ranges::lower_bound(parts, neighbour, {}, &Contribution::neighbour)->payoffs;
            for (auto opposing = layout.first(neighbour); opposing < layout.first(neighbour + 1);
                 ++opposing) {
                if (profile[opposing] == 0) continue;
                for (std::uint32_t own = 0; own < earned.size(); ++own) {
                    earned[own] +=
                        weight * profile[opposing] * pairPayoffs->at(layout.first(player) + own, opposing);
                }
            }
        }
    }
    return parts;
}

Matrix payoffMatrix(const Game& game, Player player, Player opponent) {
    const auto strongest =
        std::ranges::max_element(game.interactions, {}, [&](const Interaction& interaction) {
            const auto edges = interaction.graph->edges(player);
            const auto edge = std::ranges::find(edges, opponent, &Edge::index);
            return edge == edges.end() ? 0 : edge->value;
        });
    Matrix block(game.layout.count(player), game.layout.count(opponent));
    if (strongest == game.interactions.end()) return block;
    for (std::uint32_t row = 0; row < block.rows(); ++row) {
        for (std::uint32_t column = 0; column < block.columns(); ++column) {
            block[row][column] =
                strongest->payoffs->at(game.layout.first(player) + row, game.layout.first(opponent) + column);
        }
    }
    return block;
}

}  // namespace wsdg
