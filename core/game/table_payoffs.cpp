#include "game/table_payoffs.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

void TablePayoffs::accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile,
                              Demand demand, std::span<float> payoffs) const {
    Layout living;
    std::vector<SparseEntry> shares;  // By column of the table, without the extinct.
    std::vector<Player> wanted;
    for (Player player = 0; player < layout.players(); ++player) {
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            if (profile[h] > 0) shares.push_back({rowOf_[h], profile[h]});
        }
        living.addPlayer(shares.size() - living.strategies());
        if (demand == Demand::All || living.count(player) > 1) wanted.push_back(player);
    }
    // The table outgrows the cache, so players that read the same rows take their turns together.
    std::ranges::sort(wanted, {}, [&](Player player) { return rowOf_[layout.first(player)]; });

    std::vector<float> faced(table_.columns());  // Σ_j A_ij x_j
    for (const Player player : wanted) {
        std::ranges::fill(faced, 0.0F);
        for (const auto& [neighbour, weight] : graph.edges(player)) {
            for (const auto& [column, share] : living.of(neighbour, shares)) faced[column] += weight * share;
        }
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            if (demand == Demand::All || profile[h] > 0) payoffs[h] += dot(table_[rowOf_[h]], faced);
        }
    }
}

}  // namespace wsdg
