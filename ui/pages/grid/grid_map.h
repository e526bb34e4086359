#pragma once

#include "models/heat_map_data.h"
#include "workspace/grid_results.h"

namespace wsdg::ui {

/// A column for each value of the last axis, and a row for each combination of the others. Cells hold F1
/// or, with `showsGain`, what the game adds to it.
HeatMapData gridMap(const Grid& grid, const GridResults& results, bool showsGain);

}  // namespace wsdg::ui
