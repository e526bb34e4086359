#pragma once

#include "models/game/word_graph.h"
#include "models/heat_map_data.h"

namespace wsdg::ui {

/// The block of Z between two words' senses.
HeatMapData pairMatrix(const Scene& scene, Player player, Player partner);

/// A, for some players.
HeatMapData weightMatrix(const Scene& scene, PlayerRange players, const Job& job);

/// Z, for the senses of some players.
HeatMapData similarityMatrix(const Scene& scene, PlayerRange players, const Job& job);

}  // namespace wsdg::ui
