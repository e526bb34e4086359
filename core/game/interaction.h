#pragma once

#include <memory>
#include <span>

#include "game/graph.h"
#include "game/layout.h"

namespace wsdg {

/// Whose payoffs a caller needs. The others' may be left as they are.
enum class Demand {
    All,
    Contested,  ///< Strategies with a share, of players that have more than one such.
};

/// The matrix Z: what a strategy earns against another. Each kind brings the quickest way to sum it.
class PairPayoffs {
public:
    virtual ~PairPayoffs() = default;

    /// Z_hk, for two strategies given by their places in a Profile.
    virtual float at(std::uint32_t strategy, std::uint32_t opposing) const = 0;
    /// payoffs_ih += Σ_j A_ij (Z x_j)_h
    virtual void accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile,
                            Demand demand, std::span<float> payoffs) const = 0;
};

/// One way in which players meet: along a graph, for pairwise payoffs.
struct Interaction {
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const PairPayoffs> payoffs;
};

}  // namespace wsdg
