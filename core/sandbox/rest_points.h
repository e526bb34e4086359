#pragma once

#include <string_view>
#include <vector>

#include "sandbox/flow.h"

namespace wsdg {

enum class Stability {
    Stable,    ///< Play that starts nearby comes back.
    Unstable,  ///< It leaves, in every direction.
    Saddle,    ///< It comes nearer in some directions, and leaves in others.
    Neutral,   ///< To first order it does neither, as at the centre of closed orbits.
};

std::string_view nameOf(Stability stability);

struct RestPoint {
    Profile profile;
    Stability stability;
    bool isEquilibrium;
};

/// How many numbers it takes to say where a game stands.
std::size_t dimensionsOf(const SmallGame& game);

/// The isolated points at which play stands still, by Newton's method on each face of the space. For a game
/// of more than two dimensions, only those that are Nash equilibria.
std::vector<RestPoint> restPointsOf(const SmallGame& game);

}  // namespace wsdg
