#include "game/coordination_payoffs.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

CoordinationPayoffs::CoordinationPayoffs(const Layout& layout) {
    for (Player player = 0; player < layout.players(); ++player) {
        for (std::uint32_t choice = 0; choice < layout.count(player); ++choice) choiceOf_.push_back(choice);
        mostChoices_ = std::max(mostChoices_, layout.count(player));
    }
}

void CoordinationPayoffs::accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile,
                                     Demand /*demand*/, std::span<float> payoffs) const {
    Matrix shares(layout.players(), mostChoices_);
    Matrix agreement = Matrix::uninitialised(layout.players(), mostChoices_);
    for (Player player = 0; player < layout.players(); ++player) {
        std::ranges::copy(layout.of(player, profile), shares[player].begin());
    }
    graph.propagate(shares, agreement);
    for (Player player = 0; player < layout.players(); ++player)
        addScaled(layout.of(player, payoffs), 1, agreement[player]);
}

}  // namespace wsdg
