#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wsdg {

using Player = std::uint32_t;

/// One number for each strategy of each player, laid flat: a profile of mixed strategies, or payoffs.
using Profile = std::vector<float>;

/// Where each player's strategies lie in a Profile.
class Layout {
public:
    void addPlayer(std::uint32_t strategies) { starts_.push_back(starts_.back() + strategies); }

    Player players() const { return static_cast<Player>(starts_.size() - 1); }
    std::uint32_t strategies() const { return starts_.back(); }
    std::uint32_t first(Player player) const { return starts_[player]; }
    std::uint32_t count(Player player) const { return starts_[player + 1] - starts_[player]; }

    /// The player's part of anything that is laid out by strategy.
    template <class Flat>
    auto of(Player player, Flat&& flat) const {
        return std::span(flat.data() + first(player), count(player));
    }

private:
    std::vector<std::uint32_t> starts_ = {0};
};

}  // namespace wsdg
