#pragma once

#include <memory>

#include "base/job.h"
#include "embed/sense_vectors.h"
#include "game/graph.h"
#include "wsd/settings.h"
#include "wsd/word_game.h"

namespace wsdg {

/// Each player's vector as the mean of its senses', weighted by SemCor's counts whatever the prior.
Matrix meanSenseVectors(const WordNet& wordNet, const WordGame& wordGame, const SenseRows& senses);

/// The cosines of the players' unit vectors, without the diagonal and those under the threshold.
Matrix wordSimilarities(MatrixView words, const Settings& settings, const Job& job);

SparseMatrix withoutZeros(const Matrix& weights);

/// The paper's graph: `weights` with its band of local edges, normalised by degree.
std::shared_ptr<const Graph> similarityGraph(Matrix weights, const Settings& settings);

}  // namespace wsdg
