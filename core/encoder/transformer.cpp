#include "encoder/transformer.h"

#include <fmt/format.h>

#include "base/parallel.h"
#include "math/vector_ops.h"
#include "nn/attention.h"

namespace wsdg {

Transformer::Transformer(const Architecture& architecture, const std::filesystem::path& weights,
                         Precision precision, const Job& job)
    : shape_(architecture),
      weights_(weights),
      positions_(shape_.longestSequence, shape_.width),
      embeddingNorm_(readNorm("embeddings")),
      layers_(shape_.layers) {
    std::vector<float> segment(shape_.width);
    weights_.readRow("embeddings.token_type_embeddings.weight", 0, segment);
    for (std::size_t at = 0; at < positions_.rows(); ++at) {
        weights_.readRow("embeddings.position_embeddings.weight", shape_.firstPosition + at, positions_[at]);
        addScaled(positions_[at], 1, segment);
    }
    parallelFor(
        layers_.size(), job, [&](std::size_t index) { layers_[index] = readLayer(index, precision); },
        "Loading the encoder");
}

nn::LayerNorm Transformer::readNorm(const std::string& name) const {
    return {.gain = weights_.readVector(name + ".LayerNorm.weight", shape_.width),
            .bias = weights_.readVector(name + ".LayerNorm.bias", shape_.width),
            .epsilon = shape_.epsilon};
}

Transformer::Layer Transformer::readLayer(std::size_t index, Precision precision) const {
    const std::string prefix = fmt::format("encoder.layer.{}.", index);
    const std::size_t width = shape_.width;
    // Parts with the same input are stacked into one product.
    const auto linear = [&](const std::vector<std::string>& parts, std::size_t outputs, std::size_t inputs,
                            nn::Activation activation = nn::Activation::None) {
        Matrix stacked = Matrix::uninitialised(parts.size() * outputs, inputs);
        std::vector<float> bias;
        for (const std::string& part : parts) {
            weights_.readMatrix(prefix + part + ".weight",
                                stacked.span().rowRange(bias.size(), bias.size() + outputs));
            std::ranges::copy(weights_.readVector(prefix + part + ".bias", outputs),
                              std::back_inserter(bias));
        }
        return nn::makeLinear(stacked, bias, precision, activation);
    };
    Layer layer;
    layer.queryKeyValue =
        linear({"attention.self.query", "attention.self.key", "attention.self.value"}, width, width);
    layer.mix = linear({"attention.output.dense"}, width, width);
    layer.attentionNorm = readNorm(prefix + "attention.output");
    layer.widen = linear({"intermediate.dense"}, shape_.innerWidth, width, nn::Activation::Gelu);
    layer.narrow = linear({"output.dense"}, width, shape_.innerWidth);
    layer.outputNorm = readNorm(prefix + "output");
    return layer;
}

Matrix Transformer::embed(const PieceBatch& batch) const {
    const std::string table = "embeddings.word_embeddings.weight";
    Matrix states = Matrix::uninitialised(batch.pieces.size(), shape_.width);
    for (std::size_t row = 0; row < states.rows(); ++row)
        weights_.readRow(table, batch.pieces[row], states[row]);
    for (std::size_t i = 0; i + 1 < batch.starts.size(); ++i) {
        embeddingNorm_.addAndApply(states.span().rowRange(batch.starts[i], batch.starts[i + 1]), positions_);
    }
    return states;
}

void Transformer::run(const PieceBatch& batch, std::size_t depth, const Observer& observer,
                      std::vector<Matrix>* attention) const {
    Matrix states = embed(batch);
    observer(0, states);
    const std::size_t rows = states.rows();
    Matrix context = Matrix::uninitialised(rows, shape_.width);
    Matrix update = Matrix::uninitialised(rows, shape_.width);
    Matrix wide = Matrix::uninitialised(rows, std::max(3 * shape_.width, shape_.innerWidth));
    const MatrixSpan projections{wide.data(), rows, 3 * shape_.width};
    const MatrixSpan inner{wide.data(), rows, shape_.innerWidth};

    for (std::size_t index = 0; index < depth; ++index) {
        const Layer& layer = layers_[index];
        layer.queryKeyValue->apply(states, projections);
        for (std::size_t i = 0; i + 1 < batch.starts.size(); ++i) {
            const std::size_t begin = batch.starts[i];
            const std::size_t end = batch.starts[i + 1];
            MatrixSpan weights;
            if (attention != nullptr && index + 1 == depth)
                weights = attention->emplace_back(end - begin, end - begin);
            nn::attend(projections.rowRange(begin, end), shape_.heads, context.span().rowRange(begin, end),
                       weights);
        }
        layer.mix->apply(context, update);
        layer.attentionNorm.addAndApply(states, update);
        layer.widen->apply(states, inner);
        layer.narrow->apply(inner, update);
        layer.outputNorm.addAndApply(states, update);
        observer(index + 1, states);
    }
}

}  // namespace wsdg
