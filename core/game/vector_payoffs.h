#pragma once

#include <cstdint>
#include <vector>

#include "game/interaction.h"
#include "math/matrix.h"

namespace wsdg {

/// Z_hk is the dot product of two strategies' vectors. Z is never built: a step sums each player's
/// expected vector over the graph, and takes one dot product for each strategy.
class VectorPayoffs final : public PairPayoffs {
public:
    /// `rowOf` gives each strategy's row of `vectors`.
    VectorPayoffs(MatrixView vectors, std::vector<std::uint32_t> rowOf);

    float at(std::uint32_t strategy, std::uint32_t opposing) const override;
    void accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile, Demand demand,
                    std::span<float> payoffs) const override;

private:
    Matrix vectors_;
    std::vector<std::uint32_t> rowOf_;
};

}  // namespace wsdg
