#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "align/encoded_features.h"
#include "align/methods.h"
#include "base/error.h"
#include "base/parallel.h"
#include "encoder/adapted_transformer.h"
#include "learn/network.h"
#include "math/vector_ops.h"
#include "nn/adamw.h"
#include "nn/dense.h"

namespace wsdg::align {
namespace {

constexpr std::size_t pairsInBatch = 16;

// Pairs as sequences: the opening piece, the left definition, a closing piece, the right one, and another.
struct PairBatch {
    PieceBatch pieces;
    std::vector<std::size_t> bounds = {0};  // Of each pair's two halves.
};

class PairPieces {
public:
    PairPieces(const Task& task, const ModelFiles& files)
        : task_(task), tokenizer_(readTokenizer(files.tokenizer())) {
        const std::size_t most =
            std::min<std::size_t>(40, (readArchitecture(files.config()).longestSequence - 3) / 2);
        for (const std::string& definition : task.definitions) {
            auto& pieces = definitions_.emplace_back();
            for (const std::string& word : wordsToEncode(definition)) tokenizer_->appendPieces(word, pieces);
            pieces.resize(std::min(pieces.size(), most));
        }
    }

    PairBatch batchOf(std::span<const std::uint32_t> pairs) const {
        PairBatch batch;
        auto& pieces = batch.pieces.pieces;
        for (const std::uint32_t pair : pairs) {
            pieces.push_back(tokenizer_->opening);
            for (const std::uint32_t sense : {task_.pairs[pair].left, task_.pairs[pair].right}) {
                pieces.insert(pieces.end(), definitions_[sense].begin(), definitions_[sense].end());
                pieces.push_back(tokenizer_->closing);
                batch.bounds.push_back(pieces.size());
            }
            batch.pieces.starts.push_back(pieces.size());
        }
        return batch;
    }

private:
    const Task& task_;
    std::unique_ptr<const Tokenizer> tokenizer_;
    std::vector<std::vector<PieceId>> definitions_;
};

// What the head reads: the product and the difference of the directions of a pair's two halves.
class PairSummary {
public:
    PairSummary(const PairBatch& batch, MatrixView states) : bounds_(batch.bounds), width_(states.columns) {
        Matrix sums(bounds_.size() - 1, width_);
        for (std::size_t half = 0; half < sums.rows(); ++half) {
            for (auto piece = bounds_[half]; piece < bounds_[half + 1]; ++piece)
                addScaled(sums[half], 1, states[piece]);
        }
        halves_ = nn::UnitRows(std::move(sums));
        rows = Matrix(halves_.rows().rows() / 2, 2 * width_);
        for (std::size_t pair = 0; pair < rows.rows(); ++pair) {
            const auto left = halves_.rows()[2 * pair];
            const auto right = halves_.rows()[2 * pair + 1];
            for (std::size_t at = 0; at < width_; ++at) {
                rows[pair][at] = gain * left[at] * right[at];
                rows[pair][width_ + at] = left[at] - right[at];
            }
        }
    }

    Matrix stateGradient(MatrixView gradient) const {
        Matrix ofHalves(2 * gradient.rows, width_);
        for (std::size_t half = 0; half < ofHalves.rows(); ++half) {
            const auto own = gradient[half / 2];
            for (std::size_t at = 0; at < width_; ++at)
                ofHalves[half][at] = gain * own[at] * halves_.rows()[half ^ 1][at] +
                                     (half % 2 == 0 ? 1.0F : -1.0F) * own[width_ + at];
        }
        halves_.backward(ofHalves);
        Matrix ofStates = Matrix::uninitialised(bounds_.back(), width_);
        for (std::size_t half = 0; half < ofHalves.rows(); ++half) {
            for (auto piece = bounds_[half]; piece < bounds_[half + 1]; ++piece)
                std::ranges::copy(ofHalves[half], ofStates[piece].begin());
        }
        return ofStates;
    }

    static constexpr float gain = 8;
    Matrix rows;

private:
    std::vector<std::size_t> bounds_;
    std::size_t width_;
    nn::UnitRows halves_;
};

// Its features are the head's logits.
class TunedDescriber final : public Describer {
public:
    TunedDescriber(std::string encoder, nn::NamedMatrices matrices)
        : encoder_(std::move(encoder)), adapter_{std::move(matrices)} {}

    FeatureTable describe(const Task& task, const Annotations& /*annotations*/,
                          const Job& job) const override {
        const ModelFiles files = fetchModel(encoder_, job);
        const Architecture shape = readArchitecture(files.config());
        const Matrix& weights = adapter_.matrices.at("head.weights");
        if (weights.columns() != 2 * shape.width)
            throw Error(encoder_, "not the encoder that the model was tuned from");
        const Transformer transformer(shape, files.weights(), Precision::Int8, job, adapter_);
        const PairPieces pieces(task, files);
        FeatureTable table(task.pairs.size());
        std::vector<std::span<float>> columns;
        for (const Label label : allLabels)
            columns.push_back(table.add(fmt::format("tuned encoder: {}", labelName(label))));
        const auto readBatch = [&](std::size_t number) {
            std::vector<std::uint32_t> pairs(
                std::min(pairsInBatch, task.pairs.size() - number * pairsInBatch));
            std::iota(pairs.begin(), pairs.end(), number * pairsInBatch);
            const PairBatch batch = pieces.batchOf(pairs);
            transformer.run(batch.pieces, shape.layers, [&](std::size_t layer, MatrixView states) {
                if (layer < shape.layers) return;
                const PairSummary summary(batch, states);
                const Matrix logits =
                    nn::affine(summary.rows, weights, adapter_.matrices.at("head.bias")[0], job.item());
                for (std::size_t at = 0; at < logits.size(); ++at)
                    columns[at % columns.size()][pairs[at / columns.size()]] = logits.data()[at];
            });
        };
        parallelFor((task.pairs.size() + pairsInBatch - 1) / pairsInBatch, job, readBatch, "Reading pairs");
        return table;
    }

    void save(TensorWriter& writer) const override {
        for (const auto& [name, matrix] : adapter_.matrices) nn::PackedRows::write(writer, name, matrix, 16);
    }

private:
    std::string encoder_;
    Adapter adapter_;  // With the head.
};

class PairTuner {
public:
    PairTuner(const Task& task, const std::string& encoder, const Recipe& recipe, std::size_t steps,
              const Job& job)
        : files_(fetchModel(encoder, job)),
          pieces_(task, files_),
          transformer_(files_, {.layers = static_cast<std::size_t>(recipe.layers), .rank = 16, .rate = 1e-3F},
                       job),
          head_("head", Matrix(allLabels.size(), 2 * transformer_.architecture().width), 3e-3F),
          optimiser_(parameters(),
                     {.steps = steps, .warmUpSteps = std::min<std::size_t>(30, steps / 5 + 1)}) {
        // At first the head says none where the halves point different ways.
        std::ranges::fill(head_.weights.values[indexOf(Label::None)].first(transformer_.architecture().width),
                          -1.0F);
        head_.bias.values[0][indexOf(Label::None)] = 0.7F * PairSummary::gain;
    }

    double step(std::span<const std::uint32_t> pairs, std::span<const std::uint8_t> classes,
                std::span<const float> weights, const Job& job) {
        const PairBatch batch = pieces_.batchOf(pairs);
        const Matrix states = transformer_.forward(batch.pieces, job);
        const PairSummary summary(batch, states);
        Matrix logits = head_.forward(summary.rows, job);
        const double loss = learn::crossEntropy(logits, pairs, classes, weights);
        head_.learn(summary.rows, logits, job);
        const Matrix ofSummary = head_.inputGradient(logits, job);
        const Matrix ofStates = summary.stateGradient(ofSummary);
        transformer_.backward(ofStates, job);
        optimiser_.step();
        return loss;
    }

    // Weighted training sees the labels as equally common, so their true `sizes` are put back.
    nn::NamedMatrices snapshot(std::span<const std::size_t> sizes) {
        nn::NamedMatrices matrices;
        for (const nn::Parameter* parameter : parameters())
            matrices[parameter->name] = Matrix::copyOf(parameter->values);
        for (std::size_t label = 0; label < sizes.size(); ++label)
            matrices.at("head.bias")[0][label] += std::log(static_cast<float>(sizes[label]) + 0.01F);
        return matrices;
    }

private:
    nn::Parameters parameters() {
        nn::Parameters all = transformer_.parameters();
        all.insert(all.end(), {&head_.weights, &head_.bias});
        return all;
    }

    ModelFiles files_;
    PairPieces pieces_;
    AdaptedTransformer transformer_;
    nn::Dense head_;
    nn::AdamW optimiser_;
};

Task entriesOf(const Task& task, std::span<const std::uint32_t> pairs) {
    Task part;
    for (const std::uint32_t pair : pairs) {
        const std::uint32_t entry = task.pairs[pair].entry;
        if (task.entries[entry].firstPair == pair) part.append(task.part(entry, entry + 1));
    }
    return part;
}

}  // namespace

void trainTuned(const Task& task, const Recipe& recipe, const CurveObserver& observer, Training& training,
                const Job& job) {
    Model& model = training.model;
    const Folds folds(task, 8);
    const auto learnt = folds.learnt(0);
    const Task unseen = entriesOf(task, folds.heldOut(0));
    std::vector<std::uint32_t> unseenPairs(unseen.pairs.size());
    std::iota(unseenPairs.begin(), unseenPairs.end(), 0);

    std::mt19937 random(0);
    const auto drawEpoch = [&] { return learn::undersampled(learnt, folds.classes(), 2, random); };
    const auto drawn = learn::classSizes(drawEpoch(), folds.classes(), allLabels.size());
    const std::size_t epochSize = std::reduce(drawn.begin(), drawn.end());
    std::vector<float> weights;  // The paper's equation 1.
    for (const std::size_t size : drawn)
        weights.push_back(static_cast<float>(epochSize) /
                          static_cast<float>(drawn.size() * std::max<std::size_t>(size, 1)));
    const std::size_t batches = (epochSize + pairsInBatch - 1) / pairsInBatch;
    PairTuner tuner(task, model.encoders.front(), recipe, recipe.epochs * batches, job);
    model.classifier = learn::softmaxOf(allLabels.size());
    model.standardiser = {std::vector(allLabels.size(), 0.0F), std::vector(allLabels.size(), 1.0F)};

    Matrix best;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (int epoch = 1, bestEpoch = 0; epoch <= recipe.epochs && epoch <= bestEpoch + 2; ++epoch) {
        const auto pairs = drawEpoch();
        double loss = 0;
        for (std::size_t begin = 0; begin < pairs.size(); begin += pairsInBatch) {
            job.report(fmt::format("Fine-tuning, epoch {}", epoch), begin, pairs.size());
            loss += tuner.step(std::span(pairs).subspan(begin, std::min(pairsInBatch, pairs.size() - begin)),
                               folds.classes(), weights, job);
        }
        const auto describer = std::make_shared<TunedDescriber>(
            model.encoders.front(),
            tuner.snapshot(learn::classSizes(learnt, folds.classes(), allLabels.size())));
        const FeatureTable table = describer->describe(unseen, {}, job);
        const Matrix logits = table.matrix(job);
        Matrix probabilities = model.classifier->probabilities(logits, job);
        CurvePoint point = curvePoint(unseen, unseenPairs, probabilities);
        point.epoch = epoch;
        point.trainingLoss = loss / static_cast<double>(batches);
        if (observer) observer(point);
        if (point.loss >= leastLoss) continue;
        leastLoss = point.loss;
        bestEpoch = epoch;
        best = std::move(probabilities);
        model.describer = describer;
        model.features = table.names();
    }
    fitGame(unseen, best, training, job);
}

std::shared_ptr<const Describer> loadTunedDescriber(const TensorFile& file, const Model& model) {
    nn::NamedMatrices matrices = nn::readPacked(file, "");
    if (model.encoders.size() != 1 || matrices["head.weights"].rows() != allLabels.size() ||
        matrices["head.bias"].columns() != allLabels.size() || matrices["head.bias"].rows() != 1)
        throw Error("the model lacks its head");
    return std::make_shared<TunedDescriber>(model.encoders.front(), std::move(matrices));
}

}  // namespace wsdg::align
