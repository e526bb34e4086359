#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/job.h"
#include "game/dynamics.h"
#include "game/game.h"

namespace wsdg {

struct StoppingRule {
    int iterations = 100;
    float tolerance = 1e-3F;  ///< Stop once a step moves the profile by less, summed over all strategies.
};

/// The game after some steps.
struct Snapshot {
    Profile profile;
    float regret = 0;
};

/// One snapshot for the start, and one after each step.
using Trajectory = std::vector<Snapshot>;

/// Sees the start and each step. Observing costs time, because regret needs every payoff.
using Observer = std::function<void(const Snapshot&)>;

struct Solution {
    Profile profile;
    int iterations = 0;
    bool converged = false;
};

/// All players revise at once, until the rule or the job stops them.
Solution solve(const Game& game, const Dynamics& dynamics, const StoppingRule& rule, const Job& job = {},
               const Observer& observer = {});

/// An observer that appends to `trajectory`.
Observer recordInto(Trajectory& trajectory);

/// The mean, over the players that are free to choose, of what each would gain by its best reply.
/// It is 0 exactly at a Nash equilibrium.
float regret(const Game& game, const Dynamics& dynamics, std::span<const float> profile);

}  // namespace wsdg
