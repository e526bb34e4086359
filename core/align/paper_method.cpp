#include <algorithm>
#include <iterator>
#include <numeric>

#include "align/methods.h"
#include "align/paper_features.h"
#include "base/error.h"
#include "base/parallel.h"

namespace wsdg::align {
namespace {

std::vector<learn::Candidate> candidatesOf(const std::string& classifier, std::size_t features) {
    std::vector<learn::Candidate> all;
    const auto offer = [&](std::string_view name, std::vector<learn::Candidate> candidates) {
        if (classifier == name || classifier == "best")
            std::ranges::move(candidates, std::back_inserter(all));
    };
    offer("forest", learn::randomForests(features));
    offer("tree", learn::decisionTrees());
    offer("svm", learn::supportVectorMachines(features));
    offer("logistic", learn::logisticRegressions());
    if (all.empty()) throw UsageError("no classifier is called " + inQuotes(classifier));
    return all;
}

// Each pair as it is, and then each with its sides swapped.
struct PaperExamples {
    learn::Examples balanced(std::vector<std::uint32_t> rows, const Recipe& recipe) const {
        const auto uses = [&](std::string_view way) { return std::ranges::count(recipe.balancing, way) > 0; };
        for (std::size_t at = 0, count = rows.size(); at < count && uses("swap"); ++at) {
            if (allLabels[classes[rows[at]]] != Label::None) rows.push_back(rows[at] + classes.size() / 2);
        }
        std::mt19937 random(0);
        if (uses("undersample")) rows = learn::undersampled(rows, classes, 1, random);
        if (uses("upsample")) rows = learn::upsampled(rows, classes, random);
        return {features, classes, allLabels.size(), std::move(rows)};
    }

    Matrix features;
    std::vector<std::uint8_t> classes;
};

}  // namespace

void trainPaper(const Task& task, const Recipe& recipe, const CurveObserver& observer, Training& training,
                const Job& job) {
    Model& model = training.model;
    const Folds folds(task, 5);
    const auto describer = std::make_shared<PaperDescriber>(task, recipe, model, training.featuresOff, job);
    model.describer = describer;
    TermCounts counts;
    counts.add(wordsOfAll(task.definitions, job), nullptr, job);
    Task both = task;
    both.append(task.swapped());
    const FeatureTable table = describer->describe(both, recipe.annotations, counts, job);
    model.features = table.names();
    PaperExamples examples{table.matrix(job)};
    for (const Pair& pair : both.pairs) examples.classes.push_back(indexOf(pair.label.value_or(Label::None)));
    model.standardiser = learn::Standardiser::of(examples.features);
    model.standardiser.apply(examples.features);

    std::vector<std::uint32_t> pairs(task.pairs.size());
    std::iota(pairs.begin(), pairs.end(), 0);
    training.search.columns = {
        {"Candidate"}, {"Balanced accuracy", 3}, {"Weighted F1", 3}, {"Two-class F", 3, "f1"}};
    const auto meritOf = [](const Confusion& scores) {
        return scores.balancedAccuracy() + scores.weightedF1();
    };
    const auto candidates = candidatesOf(recipe.classifier, model.features.size());
    const learn::Candidate* best = nullptr;
    for (const learn::Candidate& candidate : candidates) {
        Matrix heldOut(pairs.size(), allLabels.size());
        const auto tryFold = [&](std::size_t fold) {
            const auto unseen = folds.heldOut(fold);
            const Matrix features = learn::gatherRows(examples.features, unseen);
            const Matrix answers = candidate.train(examples.balanced(folds.learnt(fold), recipe), job.item())
                                       ->probabilities(features, job.item());
            for (std::size_t at = 0; at < unseen.size(); ++at)
                std::ranges::copy(answers[at], heldOut[unseen[at]].begin());
        };
        parallelFor(folds.size(), job, tryFold, "Trying " + candidate.settings);
        const Confusion scores =
            confusionOf(task, chosenLabels(heldOut, std::vector<float>(pairs.size()), model.rule));
        training.search.rows.push_back(
            {candidate.settings, scores.balancedAccuracy(), scores.weightedF1(), scores.twoClass().f1});
        CurvePoint point = curvePoint(task, pairs, heldOut);
        point.epoch = static_cast<double>(training.search.rows.size());
        if (observer) observer(point);
        if (best != nullptr && meritOf(scores) <= meritOf(training.heldOut)) continue;
        best = &candidate;
        training.heldOut = scores;
    }
    job.report("Training " + best->settings);
    model.classifier = best->train(examples.balanced(folds.learnt(folds.size()), recipe), job);
}

std::shared_ptr<const Describer> loadPaperDescriber(const TensorFile& file, const Model& model) {
    return std::make_shared<PaperDescriber>(file, model);
}

}  // namespace wsdg::align
