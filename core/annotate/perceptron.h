#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "annotate/linear_model.h"
#include "base/job.h"

namespace wsdg {

/// An averaged perceptron with a margin, which hides some features from each decision so that the rest
/// learn to stand in for them.
class Perceptron {
public:
    struct Recipe {
        std::size_t width = 1;  ///< The number of classes, or more.
        std::size_t mostFeatures = 0;
        int epochs = 0;
        int margin = 0;
        unsigned dropoutPercent = 0;
    };

    /// Calls lesson(perceptron, example) for every example in each epoch, in a seeded order. The first
    /// third of the epochs choose the features to keep.
    static LinearModel train(const Recipe& recipe, std::size_t examples, const Job& job,
                             std::string_view stage,
                             const std::function<void(Perceptron&, std::size_t)>& lesson);

    /// Learns to put one of the `right` classes above the rest of `allowed`. Returns what it had guessed.
    int learnClass(const Features& features, ClassSet allowed, ClassSet right);
    /// Learns to score one option above the others, in the first class.
    void learnChoice(std::span<const Features> options, std::size_t right);

private:
    explicit Perceptron(const Recipe& recipe) : recipe_(recipe) {}

    ClassScores score(const Features& features, ClassSet hidden) const;
    void update(const Features& features, ClassSet hidden, int index, int change);
    ClassSet drawHidden();
    float average(std::size_t weight) const;
    void keepStrongest();
    LinearModel finish() const;

    Recipe recipe_;
    std::unordered_map<Feature, std::size_t> rows_;  // Where each feature's weights start.
    std::vector<std::int32_t> weights_;
    std::vector<std::int64_t> datedChanges_;
    std::int64_t step_ = 1;
    bool takesNewFeatures_ = true;
    std::mt19937_64 random_;
};

}  // namespace wsdg
