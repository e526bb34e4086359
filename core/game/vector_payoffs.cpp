#include "game/vector_payoffs.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

// Rows are padded to whole cache lines, which no vector instruction then has to straddle.
VectorPayoffs::VectorPayoffs(MatrixView vectors, std::vector<std::uint32_t> rowOf)
    : vectors_(vectors.rows, (vectors.columns + 15) / 16 * 16), rowOf_(std::move(rowOf)) {
    for (std::size_t row = 0; row < vectors.rows; ++row)
        std::ranges::copy(vectors[row], vectors_[row].begin());
}

float VectorPayoffs::at(std::uint32_t strategy, std::uint32_t opposing) const {
    return dot(vectors_[rowOf_[strategy]], vectors_[rowOf_[opposing]]);
}

void VectorPayoffs::accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile,
                               Demand demand, std::span<float> payoffs) const {
    // Kept between steps, because fresh memory costs the system more to clear than it takes to fill.
    thread_local Matrix scratch;
    const std::size_t size = layout.players() * vectors_.columns();
    if (scratch.size() < 2 * size) scratch = Matrix::uninitialised(2, size);
    const MatrixSpan expected{scratch.data(), layout.players(), vectors_.columns()};
    const MatrixSpan heard{scratch.data() + size, layout.players(), vectors_.columns()};

    for (Player player = 0; player < layout.players(); ++player) {
        std::ranges::fill(expected[player], 0.0F);
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            if (profile[h] > 0) addScaled(expected[player], profile[h], vectors_[rowOf_[h]]);
        }
    }

    graph.propagate(expected, heard);
    for (Player player = 0; player < layout.players(); ++player) {
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            if (demand == Demand::All || profile[h] > 0)
                payoffs[h] += dot(vectors_[rowOf_[h]], heard[player]);
        }
    }
}

}  // namespace wsdg
