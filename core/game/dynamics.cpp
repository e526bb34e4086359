#include "game/dynamics.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "math/vector_ops.h"

namespace wsdg {
namespace {

// A smaller share is extinct. That spares its payoffs, and keeps denormal numbers out of the sums.
constexpr float extinctShare = 1e-12F;

float unlessExtinct(double share) {
    return share < extinctShare ? 0 : static_cast<float>(share);
}

class ReplicatorDynamics final : public Dynamics {
public:
    explicit ReplicatorDynamics(bool squaresShares) : squaresShares_(squaresShares) {}

    void revise(std::span<float> shares, std::span<const float> /*own*/,
                std::span<const float> payoffs) const override {
        float lowest = 0;
        for (std::size_t h = 0; h < shares.size(); ++h) {
            if (shares[h] > 0) lowest = std::min(lowest, payoffs[h]);
        }
        // Growth needs positive payoffs. Adding a constant to a player's payoffs keeps the equilibria.
        const double background = 1e-20 - 2.0 * lowest;
        const auto grown = [&](std::size_t h) {
            const double share = shares[h];
            return (squaresShares_ ? share * share : share) * (payoffs[h] + background);
        };
        double total = 0;
        for (std::size_t h = 0; h < shares.size(); ++h) total += grown(h);
        for (std::size_t h = 0; h < shares.size(); ++h) shares[h] = unlessExtinct(grown(h) / total);
    }

    bool revives() const override { return false; }

private:
    bool squaresShares_;
};

class LogitDynamics final : public Dynamics {
public:
    explicit LogitDynamics(float beta) : beta_(beta) {}

    void revise(std::span<float> shares, std::span<const float> own,
                std::span<const float> payoffs) const override {
        thread_local std::vector<float> reply;
        reply.resize(shares.size());
        for (std::size_t h = 0; h < shares.size(); ++h) reply[h] = worth(own[h], payoffs[h]);
        softmax(reply);
        for (std::size_t h = 0; h < shares.size(); ++h) shares[h] = unlessExtinct((shares[h] + reply[h]) / 2);
    }

    float worth(float own, float payoff) const override { return own + beta_ * payoff; }

private:
    float beta_;
};

class BestResponseDynamics final : public Dynamics {
public:
    void revise(std::span<float> shares, std::span<const float> own,
                std::span<const float> payoffs) const override {
        // As in logit's limit, own payoffs decide only between strategies that earn the same.
        std::size_t best = 0;
        for (std::size_t h = 1; h < shares.size(); ++h) {
            if (std::pair(payoffs[h], own[h]) > std::pair(payoffs[best], own[best])) best = h;
        }
        for (float& share : shares) share = unlessExtinct(share / 2);
        shares[best] += 0.5F;
    }
};

}  // namespace

std::unique_ptr<Dynamics> makeDynamics(DynamicsKind kind, float beta) {
    if (kind == DynamicsKind::Logit) return std::make_unique<LogitDynamics>(beta);
    if (kind == DynamicsKind::BestResponse) return std::make_unique<BestResponseDynamics>();
    return std::make_unique<ReplicatorDynamics>(kind == DynamicsKind::Paper);
}

}  // namespace wsdg
