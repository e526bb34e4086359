#include "annotate/perceptron.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wsdg {

LinearModel Perceptron::train(const Recipe& recipe, std::size_t examples, const Job& job,
                              std::string_view stage,
                              const std::function<void(Perceptron&, std::size_t)>& lesson) {
    Perceptron perceptron(recipe);
    std::vector<std::size_t> order(examples);
    std::iota(order.begin(), order.end(), 0);
    for (int epoch = 0; epoch < recipe.epochs; ++epoch) {
        job.report(stage, epoch, recipe.epochs);
        if (epoch == recipe.epochs / 3) perceptron.keepStrongest();
        std::ranges::shuffle(order, perceptron.random_);
        for (const std::size_t example : order) lesson(perceptron, example);
    }
    return perceptron.finish();
}

int Perceptron::learnClass(const Features& features, ClassSet allowed, ClassSet right) {
    const ClassSet hidden = drawHidden();
    const ClassScores scores = score(features, hidden);
    ++step_;
    if (const ClassSet wrong = allowed & ~right; wrong != 0 && right != 0) {
        const int answer = bestClass(scores, right);
        const int rival = bestClass(scores, wrong);
        if (scores[answer] <= scores[rival] + recipe_.margin) {
            update(features, hidden, answer, 1);
            update(features, hidden, rival, -1);
        }
    }
    return bestClass(scores, allowed);
}

void Perceptron::learnChoice(std::span<const Features> options, std::size_t right) {
    const ClassSet hidden = drawHidden();
    ClassScores scores{};
    for (std::size_t option = 0; option < options.size(); ++option)
        scores[option] = score(options[option], hidden)[0];
    const int rival = bestClass(scores, firstClasses(options.size()) & ~onlyClass(right));
    ++step_;
    if (scores[right] > scores[rival] + recipe_.margin) return;
    update(options[right], hidden, 0, 1);
    update(options[rival], hidden, 0, -1);
}

ClassSet Perceptron::drawHidden() {
    ClassSet hidden = 0;
    for (std::size_t index = 0; index < mostClasses; ++index) {
        if (random_() % 100 < recipe_.dropoutPercent) hidden |= onlyClass(index);
    }
    return hidden;
}

ClassScores Perceptron::score(const Features& features, ClassSet hidden) const {
    ClassScores scores{};
    for (const Feature feature : features.all()) {
        if (const auto row = rows_.find(feature); (hidden & 1) == 0 && row != rows_.end()) {
            const std::int32_t* weights = &weights_[row->second];
            std::transform(weights, weights + recipe_.width, scores.begin(), scores.begin(), std::plus());
        }
        hidden >>= 1;
    }
    return scores;
}

void Perceptron::update(const Features& features, ClassSet hidden, int index, int change) {
    for (const Feature feature : features.all()) {
        if ((hidden & 1) == 0 && (takesNewFeatures_ || rows_.contains(feature))) {
            const auto [row, isNew] = rows_.try_emplace(feature, weights_.size());
            if (isNew) {
                weights_.resize(weights_.size() + recipe_.width);
                datedChanges_.resize(weights_.size());
            }
            weights_[row->second + index] += change;
            datedChanges_[row->second + index] += change * step_;
        }
        hidden >>= 1;
    }
}

float Perceptron::average(std::size_t weight) const {
    return static_cast<float>(weights_[weight] -
                              static_cast<double>(datedChanges_[weight]) / static_cast<double>(step_));
}

void Perceptron::keepStrongest() {
    std::vector<std::pair<float, Feature>> ranked;
    for (const auto& [feature, row] : rows_) {
        float strength = 0;
        for (std::size_t index = 0; index < recipe_.width; ++index)
            strength += std::abs(average(row + index));
        ranked.emplace_back(strength, feature);
    }
    std::ranges::sort(ranked, std::greater());
    ranked.resize(std::min(ranked.size(), recipe_.mostFeatures));

    rows_ = {};
    for (const auto& [strength, feature] : ranked) rows_.emplace(feature, rows_.size() * recipe_.width);
    weights_.assign(ranked.size() * recipe_.width, 0);
    datedChanges_.assign(weights_.size(), 0);
    step_ = 1;
    takesNewFeatures_ = false;
}

LinearModel Perceptron::finish() const {
    float largest = 1;
    for (std::size_t weight = 0; weight < weights_.size(); ++weight)
        largest = std::max(largest, std::abs(average(weight)));
    // Strongest first, so that the features which matter are found at the first probe.
    std::vector<std::pair<std::size_t, Feature>> ordered;
    for (const auto& [feature, row] : rows_) ordered.emplace_back(row, feature);
    std::ranges::sort(ordered);

    LinearModel model(rows_.size(), recipe_.width);
    for (auto [weight, feature] : ordered) {
        for (std::int8_t& stored : model.insert(feature))
            stored = static_cast<std::int8_t>(std::lround(average(weight++) * 127 / largest));
    }
    return model;
}

}  // namespace wsdg
