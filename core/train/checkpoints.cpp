#include "train/checkpoints.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/error.h"

namespace wsdg {
namespace {

constexpr std::string_view curveName = "curve.safetensors";

TensorFile intactCheckpoint(const std::filesystem::path& path) {
    TensorFile file(path);
    if (!file.isIntact())
        throw Error(path.string(), "the checkpoint is damaged; delete its folder to start again");
    return file;
}

}  // namespace

Checkpoints::Checkpoints(std::filesystem::path folder, std::string recipe, nn::AdamW& optimiser)
    : folder_(std::move(folder)), recipe_(std::move(recipe)), optimiser_(optimiser) {
    if (!std::filesystem::exists(folder_ / curveName)) return;
    const TensorFile file = intactCheckpoint(folder_ / curveName);
    if (file.metadata("recipe") != recipe_) {
        throw Error(
            folder_.string(),
            "holds an unfinished training with other data or options; repeat that one, choose another "
            "output, or delete this folder");
    }
    std::ranges::copy(file.view<CurvePoint>("curve"), std::back_inserter(curve_));
    optimiser_.restore(intactCheckpoint(pathOf(curve_.back())));
}

std::filesystem::path Checkpoints::pathOf(const CurvePoint& point) const {
    return folder_ / fmt::format("step-{}.safetensors", point.step);
}

void Checkpoints::save(const CurvePoint& point) {
    if (!std::isfinite(point.trainingLoss + point.developmentLoss))
        throw Error(fmt::format("by step {} the loss is no longer a number; are the encoder's weights sound?",
                                point.step));
    TensorWriter state;
    optimiser_.save(state);
    state.save(pathOf(point));

    // The curve names the states that count, so it is written after the new one and before the old go.
    curve_.push_back(point);
    TensorWriter index;
    index.setMetadata("recipe", recipe_);
    index.add("curve", curve_);
    index.save(folder_ / curveName);
    for (const CurvePoint& earlier : curve_) {
        if (earlier.step != point.step && earlier.step != best().step)
            std::filesystem::remove(pathOf(earlier));
    }
}

const CurvePoint& Checkpoints::best() const {
    constexpr float noise = 0.05F;  // About one standard error on SemEval-2007.
    const float lowest = std::ranges::min(curve_, {}, &CurvePoint::developmentLoss).developmentLoss;
    return *std::find_if(curve_.rbegin(), curve_.rend(), [&](const CurvePoint& point) {
        return point.developmentLoss <= (1 + noise) * lowest;
    });
}

void Checkpoints::restoreBest() {
    optimiser_.restore(intactCheckpoint(pathOf(best())));
}

}  // namespace wsdg
