#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "game/graph.h"

namespace wsdg {

/// weight × e^(−distance / range)
struct Decay {
    float weight = 0;
    float range = 1;
};

/// Players on a line, who count for less the further apart they stand. No edge is stored: exponential
/// weights are running sums, so propagating takes time linear in the number of players.
class DecayGraph final : public Graph {
public:
    struct Member {
        std::uint32_t position = 0;  ///< Rising with the player.
        float influence = 1;         ///< A factor on this player's weight in everyone's row.
        std::uint32_t group = 0;
    };

    enum class Reach { OtherGroups, OwnGroup };

    struct Shape {
        std::array<Decay, 3> decays;  ///< A pair's weight is their sum.
        Reach reach = Reach::OtherGroups;
        /// A row whose weights add up to s is scaled to add up to total × s / (s + slack), so that a player
        /// with little company hears little.
        float total = 1;
        float slack = 0;
    };

    DecayGraph(std::vector<Member> members, const Shape& shape);

    std::vector<Edge> edges(Player player) const override;
    void propagate(MatrixView values, MatrixSpan sums) const override;
    /// The players of a group must be of one kind.
    void addLikings(const Layout& layout, const Likings& likings, std::span<float> payoffs) const override;

private:
    /// Players in a row, with what is left of each running sum after the gap before each.
    struct Link {
        Player player;
        std::array<float, 3> carried;
    };
    using Chain = std::vector<Link>;

    const std::array<float, 3>& remainingAfter(std::uint32_t distance) const {
        return remaining_[std::min<std::size_t>(distance, remaining_.size() - 1)];
    }
    std::array<float, 3> heardBy(Player player) const;
    Chain chainOf(const std::vector<Player>& order, bool breaksBetweenGroups) const;
    void sweep(const Chain& chain, float sign, MatrixView values, MatrixSpan sums) const;

    std::vector<Member> members_;
    Shape shape_;
    std::vector<std::array<float, 3>> remaining_;  // By distance; the last is zeros.
    Chain everyone_;
    Chain withinGroups_;
    std::vector<float> rowScale_;
};

}  // namespace wsdg
