#pragma once

#include <QPointF>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/job.h"

namespace wsdg::ui {

/// Places for the nodes of a graph, between -1 and 1, after Fruchterman and Reingold (1991). The same
/// graph always gets the same places. The time is quadratic in the number of nodes.
std::vector<QPointF> forceLayout(std::uint32_t nodes,
                                 std::span<const std::pair<std::uint32_t, std::uint32_t>> edges,
                                 const Job& job);

}  // namespace wsdg::ui
