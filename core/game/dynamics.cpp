#include "game/dynamics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "math/vector_ops.h"

namespace wsdg {
namespace {

// A smaller share is extinct. That spares its payoffs, and keeps denormal numbers out of the sums.
constexpr float extinctShare = 1e-12F;

float unlessExtinct(double share, float least = extinctShare) {
    return share < least ? 0 : static_cast<float>(share);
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
        // A share that the next squaring would extinguish goes now.
        const float least = squaresShares_ ? std::sqrt(extinctShare) : extinctShare;
        for (std::size_t h = 0; h < shares.size(); ++h) shares[h] = unlessExtinct(grown(h) / total, least);
    }

    bool revives() const override { return false; }

private:
    bool squaresShares_;
};

// Moves the shares half way to the softmax of each strategy's `appeal`.
template <class Appeal>
void moveTowardsReply(std::span<float> shares, Appeal appeal) {
    thread_local std::vector<float> reply;
    reply.resize(shares.size());
    for (std::size_t h = 0; h < shares.size(); ++h) reply[h] = appeal(h);
    softmax(reply);
    for (std::size_t h = 0; h < shares.size(); ++h) shares[h] = unlessExtinct((shares[h] + reply[h]) / 2);
}

class LogitDynamics final : public Dynamics {
public:
    explicit LogitDynamics(float beta) : beta_(beta) {}

    void revise(std::span<float> shares, std::span<const float> own,
                std::span<const float> payoffs) const override {
        moveTowardsReply(shares, [&](std::size_t h) { return worth(own[h], payoffs[h]); });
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
        const float best = payoffs[argmax(payoffs)];
        moveTowardsReply(shares, [&](std::size_t h) {
            return payoffs[h] == best ? own[h] : std::numeric_limits<float>::lowest();
        });
    }
};

}  // namespace

std::unique_ptr<Dynamics> makeDynamics(DynamicsKind kind, float beta) {
    if (kind == DynamicsKind::Logit) return std::make_unique<LogitDynamics>(beta);
    if (kind == DynamicsKind::BestResponse) return std::make_unique<BestResponseDynamics>();
    return std::make_unique<ReplicatorDynamics>(kind == DynamicsKind::Paper);
}

}  // namespace wsdg
