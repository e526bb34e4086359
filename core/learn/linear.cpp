#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <linear.h>

#include "learn/kinds.h"
#include "math/vector_ops.h"

namespace wsdg::learn {
namespace {

class LinearClassifier final : public Classifier {
public:
    // A row for each class, which ends in its bias.
    explicit LinearClassifier(Matrix weights) : weights_(std::move(weights)) {}

    Matrix probabilities(MatrixView features, const Job& /*job*/) const override {
        Matrix result(features.rows, weights_.rows());
        for (std::size_t row = 0; row < features.rows; ++row) {
            for (std::size_t kind = 0; kind < weights_.rows(); ++kind)
                result[row][kind] =
                    dot(features[row], weights_[kind].first(features.columns)) + weights_[kind].back();
            softmax(result[row]);
        }
        return result;
    }

    void save(TensorWriter& writer) const override {
        writer.setMetadata("classifier", "linear");
        writeMatrix(writer, "linear", weights_);
    }

private:
    Matrix weights_;
};

std::unique_ptr<Classifier> trainLinear(const Examples& examples, double cost) {
    const int width = static_cast<int>(examples.features.columns);
    std::vector<feature_node> nodes;
    for (std::size_t row = 0; row < examples.features.rows; ++row) {
        for (int column = 0; column < width; ++column)
            nodes.push_back({column + 1, examples.features[row][column]});
        nodes.insert(nodes.end(), {{width + 1, 1}, {-1, 0}});
    }
    std::vector<feature_node*> rows;
    std::vector<double> classes;
    for (const std::uint32_t row : examples.rows) {
        rows.push_back(&nodes[std::size_t{row} * (width + 2)]);
        classes.push_back(examples.classes[row]);
    }
    [[maybe_unused]] static const bool isSilent = (set_print_string_function([](const char*) {}), true);
    const problem data{static_cast<int>(rows.size()), width + 1, classes.data(), rows.data(), 1};
    const parameter settings{.solver_type = L2R_LR, .eps = 0.01, .C = cost};
    model* fitted = train(&data, &settings);

    Matrix weights(examples.classCount, width + 1);
    for (std::size_t kind = 0; kind < weights.rows(); ++kind)
        weights[kind].back() = -1e4F;  // Unless it was seen.
    for (int index = 0; index < fitted->nr_class; ++index) {
        const auto own = weights[fitted->label[index]];
        for (int column = 0; column < width; ++column)
            own[column] = static_cast<float>(get_decfun_coef(fitted, column + 1, index));
        own.back() = static_cast<float>(get_decfun_bias(fitted, index));
        // Two classes get one function and its negative, which the softmax would count twice.
        if (fitted->nr_class == 2) scale(own, 0.5F);
    }
    free_and_destroy_model(&fitted);
    return std::make_unique<LinearClassifier>(std::move(weights));
}

}  // namespace

std::vector<Candidate> logisticRegressions() {
    std::vector<Candidate> candidates;
    for (const double cost : {0.001, 0.03, 1.0}) {
        candidates.push_back(
            {fmt::format("logistic regression, C {}", cost),
             [=](const Examples& examples, const Job&) { return trainLinear(examples, cost); }});
    }
    return candidates;
}

std::unique_ptr<Classifier> softmaxOf(std::size_t classes) {
    Matrix weights(classes, classes + 1);
    for (std::size_t kind = 0; kind < classes; ++kind) weights[kind][kind] = 1;
    return std::make_unique<LinearClassifier>(std::move(weights));
}

std::unique_ptr<Classifier> loadLinear(const TensorFile& file, std::size_t features) {
    return std::make_unique<LinearClassifier>(readMatrix(file, "linear", features + 1));
}

}  // namespace wsdg::learn
