#pragma once

#include <QPointF>
#include <cstdint>
#include <span>
#include <vector>

#include "models/game/scene.h"

namespace wsdg::ui {

/// Part of the graph A, laid out for drawing.
struct WordGraph {
    struct Node {
        std::uint32_t term;
        QString label;
        QPointF place;  ///< Both coordinates are between -1 and 1.
    };
    struct Link {
        std::uint32_t from;  ///< In `nodes`.
        std::uint32_t to;
        float weight;  ///< How much `to` counts for `from`.
    };

    std::vector<Node> nodes;  ///< Those that most deserve a label come first.
    std::vector<Link> links;  ///< Weakest first.

    Table toTable() const;
};

/// Players from `begin` to `end`.
struct PlayerRange {
    Player begin = 0;
    Player end = 0;

    Player size() const { return end - begin; }
    bool contains(Player player) const { return player >= begin && player < end; }
};

/// All players, or the `most` that are nearest to `centre` in the text.
PlayerRange playersAround(const Scene& scene, Player centre, Player most);

/// A word in the middle, and its neighbours round it in the text's order, the weightier the nearer.
WordGraph neighbourhoodGraph(const Scene& scene, std::uint32_t term,
                             std::span<const std::uint32_t> neighbours);

/// Each player with its few strongest edges, laid out by forces.
WordGraph wholeGraph(const Scene& scene, PlayerRange players, const Job& job);

}  // namespace wsdg::ui
