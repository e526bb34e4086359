#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "nn/adamw.h"

namespace wsdg {

/// How a training stood at one checkpoint. Losses are means over words with several senses.
struct CurvePoint {
    std::uint32_t step = 0;
    std::uint32_t steps = 0;  ///< In the whole training.
    float trainingLoss = 0;   ///< Since the checkpoint before.
    float developmentLoss = 0;
    float developmentAccuracy = 0;  ///< In percent, with no game.

    /// Whether there was a development corpus.
    bool isJudged() const { return developmentLoss > 0; }
};

/// The last and the best state of a training, in a folder. Each is replaced whole, so a kill loses only
/// the steps since the last.
class Checkpoints {
public:
    /// Puts `optimiser` into the last state, if there is one. Throws if that is of another `recipe`.
    Checkpoints(std::filesystem::path folder, std::string recipe, nn::AdamW& optimiser);

    const std::vector<CurvePoint>& curve() const { return curve_; }
    /// Throws, and keeps the states before, if a loss is not a number.
    void save(const CurvePoint& point);
    /// The latest whose development loss is as low as any, give or take the noise of a small corpus.
    const CurvePoint& best() const;
    void restoreBest();

private:
    std::filesystem::path pathOf(const CurvePoint& point) const;

    std::filesystem::path folder_;
    std::string recipe_;
    nn::AdamW& optimiser_;
    std::vector<CurvePoint> curve_;
};

}  // namespace wsdg
