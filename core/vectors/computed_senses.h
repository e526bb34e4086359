#pragma once

#include <functional>
#include <span>
#include <vector>

#include "embed/sense_vectors.h"

namespace wsdg {

/// How to make a sense's vector when it is asked for.
struct SenseRecipe {
    std::size_t dimensions = 0;
    /// Senses with the same id have the same vector.
    std::function<std::uint32_t(SenseId)> idOf;
    /// Adds the vector, at any length, to a row of zeros.
    std::function<void(SenseId, std::span<float>)> fill;
};

/// Sense vectors that are so quick to make, or to look up, that no table of them is kept.
class ComputedSenses final : public SenseVectors {
public:
    /// If `centred`, vectors are given less their mean, in which common senses count for more.
    ComputedSenses(const WordNet& wordNet, SenseRecipe recipe, bool centred);

    std::size_t dimensions() const override { return recipe_.dimensions; }
    SenseRows rows(std::span<const SenseId> senses, const Job& job) const override;

private:
    /// False for a sense that has no vector.
    bool fillUnit(SenseId sense, std::span<float> row) const;

    SenseRecipe recipe_;
    std::vector<float> centre_;
};

}  // namespace wsdg
