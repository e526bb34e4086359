#include "sandbox/rest_points.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/small_systems.h"
#include "math/vector_ops.h"
#include "sandbox/equilibria.h"

namespace wsdg {
namespace {

/// A direction in which a profile can move: one strategy gains what another of its player loses.
struct Trade {
    std::uint32_t gains;
    std::uint32_t loses;
};

// Each strategy against its player's largest. With `onFace`, only those that have a share.
std::vector<Trade> tradesAt(const Flow& flow, const Profile& point, bool onFace) {
    const Layout& layout = flow.layout();
    std::vector<Trade> trades;
    for (Player player = 0; player < (flow.rules().isOnePopulation ? 1 : layout.players()); ++player) {
        const auto largest =
            static_cast<std::uint32_t>(layout.first(player) + argmax(layout.of(player, point)));
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            if (h != largest && (!onFace || point[h] > 0)) trades.push_back({h, largest});
        }
    }
    return trades;
}

Profile traded(const Flow& flow, Profile point, Trade trade, double amount) {
    point[trade.gains] += static_cast<float>(amount);
    point[trade.loses] -= static_cast<float>(amount);
    if (flow.rules().isOnePopulation)
        std::copy_n(point.begin(), point.size() / 2, point.end() - std::ssize(point) / 2);
    return point;
}

// In steps, so that its size doesn't depend on that of the payoffs.
SmallMatrix jacobianAt(const Flow& flow, const Profile& point, const std::vector<Trade>& trades) {
    SmallMatrix jacobian(trades.size());
    for (const Trade trade : trades) {
        const double forward = 1e-3;
        const double back = point[trade.gains] >= forward ? forward : 0;
        const Profile ahead = flow.velocity(traded(flow, point, trade, forward));
        const Profile behind = flow.velocity(traded(flow, point, trade, -back));
        for (std::size_t row = 0; row < trades.size(); ++row) {
            const std::uint32_t h = trades[row].gains;
            jacobian[row].push_back(flow.timeStep() * (ahead[h] - behind[h]) / (forward + back));
        }
    }
    return jacobian;
}

bool standsStill(const Flow& flow, const Profile& point) {
    return std::ranges::all_of(flow.velocity(point),
                               [&](float speed) { return std::abs(speed) * flow.timeStep() < 2e-6; });
}

// Newton's method, within the face that `point` lies on.
std::optional<Profile> restPointNear(const Flow& flow, Profile point) {
    constexpr int mostRounds = 25;
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<Trade> trades = tradesAt(flow, point, true);
        const Profile speed = flow.velocity(point);
        std::vector<double> right;
        for (const Trade trade : trades) right.push_back(-flow.timeStep() * speed[trade.gains]);
        if (trades.empty()) break;
        const auto step = solveLinear(jacobianAt(flow, point, trades), right);
        if (!step) return std::nullopt;
        for (std::size_t index = 0; index < trades.size(); ++index)
            point = traded(flow, point, trades[index], (*step)[index]);
        if (std::ranges::min(point) < 0) return std::nullopt;
        if (std::ranges::all_of(*step, [](double amount) { return std::abs(amount) < 1e-6; })) break;
    }
    // One of a whole line or plane of rest points.
    const auto isFlat = [](std::complex<double> rate) { return std::abs(rate) < 2e-4; };
    if (std::ranges::any_of(eigenvaluesOf(jacobianAt(flow, point, tradesAt(flow, point, true))), isFlat))
        return std::nullopt;
    return standsStill(flow, point) ? std::optional(point) : std::nullopt;
}

// Every profile whose shares are twelfths, for a game of up to two dimensions.
std::vector<Profile> seedsOf(const Flow& flow) {
    constexpr int parts = 12;
    Profile corner(flow.layout().strategies());
    for (Player player = 0; player < flow.layout().players(); ++player)
        corner[flow.layout().first(player)] = 1;
    std::vector<Profile> seeds{corner};
    for (const Trade trade : tradesAt(flow, corner, false)) {
        for (const Profile& seed : std::vector(seeds)) {
            for (int part = 1; part <= std::lround(seed[trade.loses] * parts); ++part) {
                seeds.push_back(traded(flow, seed, trade, static_cast<double>(part) / parts));
                for (float& share : seeds.back()) share = std::round(share * parts) / parts;
            }
        }
    }
    std::ranges::stable_sort(seeds, std::greater(),
                             [](const Profile& seed) { return std::ranges::count(seed, 0.0F); });
    return seeds;
}

// From the eigenvalues of the motion at a rest point.
Stability stabilityAt(const Flow& flow, const Profile& point) {
    constexpr double slack = 3e-4;
    bool attracts = false;
    bool repels = false;
    bool isUndecided = false;
    for (const auto rate : eigenvaluesOf(jacobianAt(flow, point, tradesAt(flow, point, false)))) {
        // Discrete steps overshoot a turn, however slow it is.
        const bool spiralsOut =
            !flow.rules().isContinuous && rate.real() > -slack && std::abs(rate.imag()) > 10 * slack;
        const double growth = flow.rules().isContinuous ? rate.real() : std::abs(1.0 + rate) - 1;
        if (growth > slack || spiralsOut) {
            repels = true;
        } else {
            (growth < -slack ? attracts : isUndecided) = true;
        }
    }
    if (repels) return attracts ? Stability::Saddle : Stability::Unstable;
    return isUndecided ? Stability::Neutral : Stability::Stable;
}

}  // namespace

std::string_view nameOf(Stability stability) {
    return std::array{"stable", "unstable", "saddle", "neutral"}[static_cast<int>(stability)];
}

std::size_t dimensionsOf(const SmallGame& game) {
    return game.layout().first(game.populations()) - game.populations();
}

std::vector<RestPoint> restPointsOf(const SmallGame& game) {
    constexpr std::size_t mostPoints = 64;
    const Flow flow(game);
    std::vector<RestPoint> points;
    const auto add = [&](const Profile& profile) {
        const auto isSame = [&](const RestPoint& known) { return isNear(known.profile, profile); };
        if (points.size() < mostPoints && std::ranges::none_of(points, isSame))
            points.push_back({profile, stabilityAt(flow, profile), isEquilibrium(game, profile)});
    };
    for (const Profile& profile : equilibriaOf(game).profiles) {
        if (points.size() < mostPoints && standsStill(flow, profile)) add(profile);
    }
    if (dimensionsOf(game) > 2) return points;
    for (const Profile& seed : seedsOf(flow)) {
        if (const auto point = restPointNear(flow, seed)) add(*point);
        // Logit dynamics can rest so near a face that Newton's method steps over it.
        if (game.rules.dynamics != DynamicsKind::Logit) continue;
        const Orbit orbit = flow.orbitFrom(seed);
        if (orbit.isSettled) add(orbit.points.back());
    }
    return points;
}

}  // namespace wsdg
