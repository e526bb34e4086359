#include "game/solver.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/parallel.h"

namespace wsdg {
namespace {

bool isFree(const Game& game, Player player) {
    return game.layout.count(player) > 1 && !game.pinned.contains(player);
}

Profile ownPayoffs(const Game& game) {
    return game.own.empty() ? Profile(game.layout.strategies()) : game.own;
}

Profile startWithPins(const Game& game) {
    Profile profile = game.start;
    for (const auto& [player, strategy] : game.pinned) {
        const auto shares = game.layout.of(player, profile);
        std::ranges::fill(shares, 0.0F);
        shares[strategy] = 1;
    }
    return profile;
}

float meanRegret(const Game& game, const Dynamics& dynamics, std::span<const float> profile,
                 const Profile& own, const Profile& payoffs) {
    double total = 0;
    std::size_t players = 0;
    for (Player player = 0; player < game.layout.players(); ++player) {
        if (!isFree(game, player)) continue;
        const auto begin = game.layout.first(player);
        const auto end = game.layout.first(player + 1);
        float best = std::numeric_limits<float>::lowest();
        for (auto h = begin; h < end; ++h) best = std::max(best, dynamics.worth(own[h], payoffs[h]));
        for (auto h = begin; h < end; ++h) total += profile[h] * (best - dynamics.worth(own[h], payoffs[h]));
        ++players;
    }
    return players == 0 ? 0 : static_cast<float>(total / static_cast<double>(players));
}

// Returns how far the profile moved.
double reviseAll(const Game& game, const Dynamics& dynamics, const Profile& own, const Profile& payoffs,
                 Profile& profile, const Job& job) {
    const Layout& layout = game.layout;
    const Profile before = profile;
    parallelBlocks(layout.players(), 32768, job, [&](std::size_t begin, std::size_t end) {
        for (Player player = begin; player < end; ++player) {
            if (!isFree(game, player)) continue;
            dynamics.revise(layout.of(player, profile), layout.of(player, own), layout.of(player, payoffs));
        }
    });
    double distance = 0;
    for (std::size_t h = 0; h < profile.size(); ++h) distance += std::abs(profile[h] - before[h]);
    return distance;
}

}  // namespace

Solution solve(const Game& game, const Dynamics& dynamics, const StoppingRule& rule, const Job& job,
               const Observer& observer) {
    const Profile own = ownPayoffs(game);
    const Demand demand = observer || dynamics.revives() ? Demand::All : Demand::Contested;
    Solution solution{startWithPins(game)};
    while (true) {
        job.throwIfCancelled();
        const bool isOver = solution.converged || solution.iterations >= rule.iterations;
        if (isOver && !observer) return solution;
        const Profile payoffs = game.payoffs(solution.profile, demand);
        if (observer)
            observer({solution.profile, meanRegret(game, dynamics, solution.profile, own, payoffs)});
        if (isOver) return solution;
        solution.converged = reviseAll(game, dynamics, own, payoffs, solution.profile, job) < rule.tolerance;
        ++solution.iterations;
    }
}

Observer recordInto(Trajectory& trajectory) {
    return [&trajectory](const Snapshot& snapshot) { trajectory.push_back(snapshot); };
}

float regret(const Game& game, const Dynamics& dynamics, std::span<const float> profile) {
    return meanRegret(game, dynamics, profile, ownPayoffs(game), game.payoffs(profile));
}

}  // namespace wsdg
