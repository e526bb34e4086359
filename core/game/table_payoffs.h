#pragma once

#include <cstdint>
#include <vector>

#include "game/interaction.h"
#include "math/matrix.h"

namespace wsdg {

/// Z is any square table. Strategies that earn and pay alike share a row and a column of it.
class TablePayoffs final : public PairPayoffs {
public:
    /// `rowOf` gives each strategy's row, and column, of `table`.
    TablePayoffs(Matrix table, std::vector<std::uint32_t> rowOf)
        : table_(std::move(table)), rowOf_(std::move(rowOf)) {}

    float at(std::uint32_t strategy, std::uint32_t opposing) const override {
        return table_[rowOf_[strategy]][rowOf_[opposing]];
    }
    void accumulate(const Layout& layout, const Graph& graph, std::span<const float> profile, Demand demand,
                    std::span<float> payoffs) const override;

private:
    Matrix table_;
    std::vector<std::uint32_t> rowOf_;
};

}  // namespace wsdg
