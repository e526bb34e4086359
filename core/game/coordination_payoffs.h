#pragma once

#include <cstdint>
#include <vector>

#include "game/interaction.h"

namespace wsdg {

/// Z is the identity: a player earns 1 for making the same choice as its neighbour. The graph must join
/// only players that have the same strategies in the same order.
class CoordinationPayoffs final : public PairPayoffs {
public:
    explicit CoordinationPayoffs(const Layout& layout);

    float at(std::uint32_t strategy, std::uint32_t opposing) const override {
        return choiceOf_[strategy] == choiceOf_[opposing] ? 1 : 0;
    }
    void accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile, Demand demand,
                    std::span<float> payoffs) const override;

private:
    std::vector<std::uint32_t> choiceOf_;
    std::uint32_t mostChoices_ = 0;
};

}  // namespace wsdg
