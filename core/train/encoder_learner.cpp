#include <algorithm>

#include "encoder/adapted_transformer.h"
#include "encoder/model.h"
#include "math/decomposition.h"
#include "math/sparse_matrix.h"
#include "math/vector_ops.h"
#include "train/context_learner.h"

namespace wsdg {
namespace {

class EncoderLearner final : public ContextLearner {
public:
    EncoderLearner(const ModelFiles& files, const TrainingPlan& plan, const SenseFacts& facts,
                   std::span<const TaggedPassage> passages, const Job& job)
        : facts_(facts),
          tokenizer_(readTokenizer(files.tokenizer())),
          transformer_(files,
                       {.layers = static_cast<std::size_t>(plan.adaptedLayers),
                        .rank = static_cast<std::size_t>(plan.rank),
                        .rate = 7e-4F,
                        .precision = plan.precision,
                        .summedLayers = 4,
                        .seed = static_cast<std::uint32_t>(plan.seed)},
                       job),
          centre_(transformer_.architecture().width) {
        constexpr std::size_t sampleSize = 60;
        std::vector<Passage> sample;
        for (std::size_t i = 0; i < passages.size(); i += passages.size() / sampleSize + 1)
            sample.push_back(passages[i].passage);
        centre_ = meanRow(forward(sample, std::nullopt, job).view());
    }

    nn::Parameters parameters() override { return transformer_.parameters(); }

    /// Before any training, evidence is then the match of a word with each gloss, as in `knowledge`.
    Matrix firstProjection(std::size_t width) const override {
        return Matrix::copyOf(facts_.encoderAxes().rowRange(0, width));
    }

    float projectionRate() const override { return 5e-4F; }

    Matrix forward(std::span<const Passage> passages, std::optional<std::uint32_t> /*seed*/,
                   const Job& job) override {
        PieceBatch batch;
        std::vector<std::vector<SparseEntry>> means;
        for (const Passage& passage : passages) append(passage, batch, means);
        pooling_ = SparseMatrix(batch.pieces.size());
        for (const auto& mean : means) pooling_.appendRow(mean);
        Matrix states = Matrix::uninitialised(means.size(), centre_.size());
        pooling_.multiply(transformer_.forward(batch, job).view(), states, job.item());
        for (std::size_t row = 0; row < states.rows(); ++row) addScaled(states[row], -1, centre_);
        return states;
    }

    void backward(MatrixView gradient, const Job& job) override {
        Matrix ofPieces = Matrix::uninitialised(pooling_.columns(), centre_.size());
        pooling_.transposed().multiply(gradient, ofPieces, job.item());
        transformer_.backward(ofPieces, job);
    }

    void save(TensorWriter& writer) override {
        nn::writePacked(writer, parameters(), 8);
        nn::PackedRows::write(writer, "context.centre", {centre_.data(), 1, centre_.size()}, 16);
        writer.add("summed-layers", std::vector{static_cast<std::uint32_t>(transformer_.summedLayers())});
    }

private:
    /// Adds the passage's pieces, as several sequences if it is too long, and each group's share of them.
    void append(const Passage& passage, PieceBatch& batch,
                std::vector<std::vector<SparseEntry>>& means) const {
        const auto close = [&] {
            batch.pieces.push_back(tokenizer_->closing);
            batch.starts.push_back(batch.pieces.size());
        };
        const PassagePieces cut(*tokenizer_, passage);
        std::vector<std::uint32_t> rowOfPiece;
        batch.pieces.push_back(tokenizer_->opening);
        for (const PieceId piece : cut.pieces) {
            if (batch.pieces.size() - batch.starts.back() + 1 ==
                transformer_.architecture().longestSequence) {
                close();
                batch.pieces.push_back(tokenizer_->opening);
            }
            rowOfPiece.push_back(batch.pieces.size());
            batch.pieces.push_back(piece);
        }
        close();
        for (const auto& group : passage.groups) {
            for (means.emplace_back(); const std::uint32_t word : group) {
                for (auto piece = cut.starts[word]; piece < cut.starts[word + 1]; ++piece)
                    means.back().push_back({rowOfPiece[piece], cut.shareOf(piece, group.size())});
            }
        }
    }

    const SenseFacts& facts_;
    std::unique_ptr<const Tokenizer> tokenizer_;
    AdaptedTransformer transformer_;
    std::vector<float> centre_;
    SparseMatrix pooling_;
};

}  // namespace

std::unique_ptr<ContextLearner> encoderLearner(const TrainingPlan& plan, const SenseFacts& facts,
                                               std::span<const TaggedPassage> passages, const Job& job) {
    return std::make_unique<EncoderLearner>(fetchModel(plan.encoder, job), plan, facts, passages, job);
}

}  // namespace wsdg
