#include "game/vector_payoffs.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

float VectorPayoffs::at(std::uint32_t strategy, std::uint32_t opposing) const {
    return dot(vectors_[rowOf_[strategy]], vectors_[rowOf_[opposing]]);
}

void VectorPayoffs::accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile,
                               Demand demand, std::span<float> payoffs) const {
    // A huge game takes a few dimensions at a time, to bound the memory for each player.
    constexpr Player hugeGame = 20'000;
    const std::size_t width = layout.players() < hugeGame ? vectors_.columns() : 64;
    Matrix expected = Matrix::uninitialised(layout.players(), width);
    Matrix heard = Matrix::uninitialised(layout.players(), width);

    for (std::size_t begin = 0; begin < vectors_.columns(); begin += width) {
        const MatrixView block =
            vectors_.view().columnRange(begin, std::min(begin + width, vectors_.columns()));
        const MatrixSpan expectedBlock = expected.span().columnRange(0, block.columns);
        const MatrixSpan heardBlock = heard.span().columnRange(0, block.columns);
        for (Player player = 0; player < layout.players(); ++player) {
            std::ranges::fill(expectedBlock[player], 0.0F);
            for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
                if (profile[h] > 0) addScaled(expectedBlock[player], profile[h], block[rowOf_[h]]);
            }
        }
        graph.propagate(expectedBlock, heardBlock);
        for (Player player = 0; player < layout.players(); ++player) {
            for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
                if (demand == Demand::All || profile[h] > 0)
                    payoffs[h] += dot(block[rowOf_[h]], heardBlock[player]);
            }
        }
    }
}

}  // namespace wsdg
