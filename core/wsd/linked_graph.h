#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "game/graph.h"
#include "wsd/resources.h"

namespace wsdg {

using GraphMaker =
    std::function<std::shared_ptr<const Graph>(const Document&, std::span<const std::uint32_t> terms)>;

/// For the graphs in which only words that are linked play together, by a dependency tree or by
/// co-occurrence. Empty for any other graph.
GraphMaker linkedGraphMaker(Resources& resources, const Settings& settings, const Job& job);

}  // namespace wsdg
