#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "align/encoded_features.h"
#include "align/methods.h"
#include "align/text_features.h"
#include "base/error.h"
#include "base/parallel.h"
#include "learn/network.h"
#include "lexicon/wordnet.h"

namespace wsdg::align {
namespace {

// The features of the default method and, with encoders, of `encoder`.
class StandardDescriber final : public Describer {
public:
    StandardDescriber(const Model& model, std::vector<std::uint32_t> storedCounts)
        : isEnglish_(model.language == "en"),
          encoders_(model.encoders),
          storedCounts_(std::move(storedCounts)) {}

    FeatureTable describe(const Task& task, const Annotations& /*annotations*/,
                          const Job& job) const override {
        TermCounts counts(storedCounts_);
        return describeAndCount(task, counts, job);
    }

    FeatureTable describeAndCount(const Task& task, TermCounts& counts, const Job& job) const {
        const auto wordNet = isEnglish_ ? std::make_unique<WordNet>(WordNet::defaultFolder(), job) : nullptr;
        job.report("Comparing definitions");
        const auto words = wordsOfAll(task.definitions, job);
        counts.add(words, wordNet.get(), job);
        FeatureTable table(task.pairs.size());
        addTextFeatures(task, words, counts, wordNet.get(), table, job);
        for (std::size_t at = 0; at < encoders_.size(); ++at) {
            addEncodedFeatures(task, Encoder(fetchModel(encoders_[at], job), Precision::Int8), counts,
                               at == 0 ? "encoder" : fmt::format("encoder {}", at + 1), table, job);
        }
        return table;
    }

    void save(TensorWriter& writer) const override { writer.add("term counts", std::span(storedCounts_)); }

private:
    bool isEnglish_;
    std::vector<std::string> encoders_;
    std::vector<std::uint32_t> storedCounts_;
};

Matrix describeParts(std::span<const Task> parts, std::size_t pairs, Model& model, const Job& job) {
    Matrix features;
    std::size_t done = 0;
    for (const Task& part : parts) {
        TermCounts counts;
        const FeatureTable table = StandardDescriber(model, {}).describeAndCount(part, counts, job);
        if (done == 0) features = Matrix::uninitialised(pairs, table.names().size());
        table.copyTo(features.span().rowRange(done, done + part.pairs.size()), job);
        done += part.pairs.size();
        model.features = table.names();
        model.describer = std::make_shared<StandardDescriber>(
            model, model.language == anyLanguage ? TermCounts().stored() : counts.stored());
    }
    return features;
}

// The shipped networks, whose features come first among the model's, and keep their scale.
std::vector<learn::Network> inheritedNetworks(Model& model) {
    const Model shipped = Model::shipped();
    if (std::ranges::mismatch(shipped.features, model.features).in1 != shipped.features.end())
        throw Error(shipped.name, "the model was made for other features");
    std::ranges::copy(shipped.standardiser.means, model.standardiser.means.begin());
    std::ranges::copy(shipped.standardiser.factors, model.standardiser.factors.begin());
    std::vector<learn::Network> networks;
    for (const auto& member : dynamic_cast<const learn::Committee&>(*shipped.classifier).members())
        networks.push_back(member.widened(model.features.size()));
    return networks;
}

}  // namespace

void trainStandard(std::span<const Task> parts, const Task& all, const Recipe& recipe,
                   const CurveObserver& observer, Training& training, const Job& job) {
    Model& model = training.model;
    const Folds folds(all, 5);
    Matrix features = describeParts(parts, all.pairs.size(), model, job);
    model.standardiser = learn::Standardiser::of(features);
    const auto inherited = recipe.fromScratch ? std::vector<learn::Network>() : inheritedNetworks(model);
    model.standardiser.apply(features);

    // Each fold's network answers for the lemmas that it didn't see, and together they are the model.
    std::vector<learn::Network> networks(folds.size());
    Matrix heldOut(all.pairs.size(), allLabels.size());
    const auto trainFold = [&](std::size_t fold) {
        const auto pairs = folds.heldOut(fold);
        const Matrix unseen = learn::gatherRows(features, pairs);
        learn::NetworkOptions options{.mostSteps = recipe.fromScratch ? 5000U : 1000U,
                                      .seed = static_cast<std::uint32_t>(fold)};
        if (observer && fold == 0) {
            options.observer = [&](const learn::Network& network, double epoch, double loss) {
                const Matrix probabilities = network.probabilities(unseen);
                CurvePoint point = curvePoint(all, pairs, probabilities);
                point.epoch = epoch;
                point.trainingLoss = loss;
                observer(point);
            };
        }
        constexpr std::size_t width = 48;
        const auto fresh = learn::Network::random(features.columns(), width, allLabels.size(), options.seed);
        networks[fold] = learn::trainNetwork(
            inherited.empty() ? fresh : inherited[fold % inherited.size()],
            {features, folds.classes(), allLabels.size(), folds.learnt(fold)}, options, job);
        const Matrix answers = networks[fold].probabilities(unseen);
        for (std::size_t at = 0; at < pairs.size(); ++at)
            std::ranges::copy(answers[at], heldOut[pairs[at]].begin());
    };
    parallelFor(folds.size(), job, trainFold, "Training");
    model.classifier = std::make_shared<learn::Committee>(std::move(networks));
    fitGame(all, heldOut, training, job);
}

std::shared_ptr<const Describer> loadStandardDescriber(const TensorFile& file, const Model& model) {
    const auto counts = file.view<std::uint32_t>("term counts");
    return std::make_shared<StandardDescriber>(model, std::vector(counts.begin(), counts.end()));
}

}  // namespace wsdg::align
