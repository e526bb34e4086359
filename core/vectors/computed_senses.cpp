#include "vectors/computed_senses.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "math/vector_ops.h"

namespace wsdg {

ComputedSenses::ComputedSenses(const WordNet& wordNet, SenseRecipe recipe, bool centred)
    : recipe_(std::move(recipe)), centre_(recipe_.dimensions) {
    if (!centred) return;
    std::vector<float> row(recipe_.dimensions);
    float totalWeight = 0;
    for (SenseId sense = 0; sense < wordNet.senseCount(); ++sense) {
        const float weight = std::sqrt(static_cast<float>(wordNet.tagCount(sense)));
        if (weight == 0 || !fillUnit(sense, row)) continue;
        addScaled(centre_, weight, row);
        totalWeight += weight;
    }
    if (totalWeight > 0) scale(centre_, 1 / totalWeight);
}

bool ComputedSenses::fillUnit(SenseId sense, std::span<float> row) const {
    std::ranges::fill(row, 0.0F);
    recipe_.fill(sense, row);
    normalise(row);
    return dot(row, row) > 0;
}

SenseRows ComputedSenses::rows(std::span<const SenseId> senses, const Job& /*job*/) const {
    SenseRows result;
    std::vector<SenseId> distinct;
    std::unordered_map<std::uint32_t, std::uint32_t> rowOfId;
    for (const SenseId sense : senses) {
        const auto [found, isNew] = rowOfId.try_emplace(recipe_.idOf(sense), distinct.size());
        if (isNew) distinct.push_back(sense);
        result.rowOf.push_back(found->second);
    }
    result.vectors = Matrix::uninitialised(distinct.size(), dimensions());
    for (std::size_t index = 0; index < distinct.size(); ++index) {
        const auto row = result.vectors[index];
        if (!fillUnit(distinct[index], row)) continue;
        addScaled(row, -1, centre_);
        normalise(row);
    }
    return result;
}

}  // namespace wsdg
