#pragma once

#include <memory>
#include <span>

namespace wsdg {

/// A rule by which one player revises its mixed strategy x, from its own payoffs a and the payoffs u
/// that it earns against its neighbours.
class Dynamics {
public:
    virtual ~Dynamics() = default;

    /// Leaves `shares` on the simplex.
    virtual void revise(std::span<float> shares, std::span<const float> own,
                        std::span<const float> payoffs) const = 0;
    /// What a strategy is worth under this rule; regret is measured in it.
    virtual float worth(float /*own*/, float payoff) const { return payoff; }
    /// Whether a strategy without a share can win one. If not, the solver skips its payoff.
    virtual bool revives() const { return true; }
};

enum class DynamicsKind {
    Replicator,    ///< x ← x u, normalised
    Paper,         ///< x ← x² u, normalised: equations 3 and 5 of Tripodi and Navigli (2019)
    Logit,         ///< x ← ½ x + ½ softmax(a + β u)
    BestResponse,  ///< Logit as β grows without bound
};

std::unique_ptr<Dynamics> makeDynamics(DynamicsKind kind, float beta = 1);

}  // namespace wsdg
