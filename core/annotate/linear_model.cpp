#include "annotate/linear_model.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "math/simd.h"

namespace wsdg {
namespace {

WSDG_SIMD void addFullRows(std::span<const std::int8_t* const> rows, ClassScores& scores) {
    std::array<std::int16_t, mostClasses> sums{};
    for (const std::int8_t* row : rows) {
#pragma omp simd
        for (std::size_t index = 0; index < mostClasses; ++index) sums[index] += row[index];
    }
    std::ranges::copy(sums, scores.begin());
}

}  // namespace

int bestClass(const ClassScores& scores, ClassSet classes) {
    int best = std::countr_zero(classes);
    for (std::int32_t highest = scores[best]; classes != 0; classes &= classes - 1) {
        const int index = std::countr_zero(classes);
        best = scores[index] > highest ? index : best;
        highest = std::max(highest, scores[index]);
    }
    return best;
}

LinearModel::LinearModel(std::size_t features, std::size_t width)
    : keys_(features * 3 / 2 + 1), weights_(keys_.size() * width), width_(width) {}

LinearModel::LinearModel(const TensorFile& file, const std::string& name) {
    const auto keys = file.view<Feature>(name + ".features");
    const auto weights = file.view<std::int8_t>(name + ".weights");
    keys_.assign(keys.begin(), keys.end());
    weights_.assign(weights.begin(), weights.end());
    width_ = keys.empty() ? 0 : weights.size() / keys.size();
    if (width_ == 0 || width_ > mostClasses) throw Error(name, "the weights don't fit the features");
}

void LinearModel::write(TensorWriter& writer, const std::string& name) const {
    writer.add(name + ".features", keys_);
    writer.add(name + ".weights", weights_, {keys_.size(), width_});
}

std::size_t LinearModel::slotOf(Feature feature) const {
    std::size_t slot = std::uint64_t{feature} * keys_.size() >> 32;
    while (keys_[slot] != feature && keys_[slot] != 0) slot = slot + 1 == keys_.size() ? 0 : slot + 1;
    return slot;
}

std::span<std::int8_t> LinearModel::insert(Feature feature) {
    const std::size_t slot = slotOf(feature);
    keys_[slot] = feature;
    return std::span(weights_).subspan(slot * width_, width_);
}

ClassScores LinearModel::score(std::span<const Feature> features) const {
    std::array<const std::int8_t*, 64> rows;
    std::size_t count = 0;
    for (const Feature feature : features) {
        const std::size_t slot = slotOf(feature);
        rows[count] = &weights_[slot * width_];
        count += keys_[slot] != 0 ? 1 : 0;
    }
    ClassScores scores{};
    if (width_ == mostClasses) {
        addFullRows({rows.data(), count}, scores);
        return scores;
    }
    for (const std::int8_t* row : std::span(rows.data(), count)) {
        for (std::size_t index = 0; index < width_; ++index) scores[index] += row[index];
    }
    return scores;
}

}  // namespace wsdg
