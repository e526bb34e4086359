#include "wsd/similarity_graph.h"

#include <algorithm>
#include <cmath>

#include "math/products.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

// Adds the matrix's mean to the cells within ln n of the diagonal.
void addBand(Matrix& weights, Band sides) {
    const std::size_t count = weights.rows();
    if (count == 0) return;
    const auto width = static_cast<std::size_t>(std::log(count));
    const float mean = sum({weights.data(), weights.size()}) / static_cast<float>(weights.size());
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t column = row - std::min(row, width); column < row; ++column) {
            weights[row][column] += mean;
            if (sides == Band::BothSides) weights[column][row] += mean;
        }
    }
}

// D^−½ A D^−½
void normaliseByDegree(Matrix& weights) {
    std::vector<float> factors;
    for (std::size_t row = 0; row < weights.rows(); ++row)
        factors.push_back(1 / std::sqrt(std::max(sum(weights[row]), 1e-9F)));
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        float* cells = weights[row].data();
        const float factor = factors[row];
#pragma omp simd
        for (std::size_t column = 0; column < factors.size(); ++column)
            cells[column] *= factor * factors[column];
    }
}

}  // namespace

SparseMatrix withoutZeros(const Matrix& weights) {
    SparseMatrix sparse(weights.columns());
    std::vector<Edge> edges(weights.columns());
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        std::size_t count = 0;
        for (std::uint32_t column = 0; column < weights.columns(); ++column) {
            edges[count] = {column, weights[row][column]};
            count += static_cast<std::size_t>(edges[count].value != 0);  // A branch here is unpredictable.
        }
        sparse.appendRow(std::span(edges).first(count));
    }
    return sparse;
}

Matrix meanSenseVectors(const WordNet& wordNet, const WordGame& wordGame, const SenseRows& senses) {
    const Layout& layout = wordGame.game.layout;
    Matrix words(layout.players(), senses.vectors.columns());
    for (Player player = 0; player < layout.players(); ++player) {
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            addScaled(words[player], static_cast<float>(wordNet.tagCount(wordGame.senses[h]) + 1),
                      senses.vectors[senses.rowOf[h]]);
        }
    }
    normaliseRows(words);
    return words;
}

Matrix wordSimilarities(MatrixView words, const Settings& settings, const Job& job) {
    Matrix weights = clippedGram(words, static_cast<float>(settings.edgeThreshold), job);
    for (std::size_t player = 0; player < weights.rows(); ++player) weights[player][player] = 0;
    return weights;
}

std::shared_ptr<const Graph> similarityGraph(Matrix weights, const Settings& settings) {
    if (settings.band == Band::BothSides) addBand(weights, Band::BothSides);
    if (settings.normaliseGraph) normaliseByDegree(weights);
    if (settings.band == Band::Left) addBand(weights, Band::Left);
    return std::make_shared<SparseGraph>(withoutZeros(weights));
}

}  // namespace wsdg
