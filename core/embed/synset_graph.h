#pragma once

#include "lexicon/wordnet.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// The matrix that adds to each synset's row the mean of its relatives' rows. Relatives are joined by a
/// pointer of any kind, in either direction.
SparseMatrix plusMeanOfRelatives(const WordNet& wordNet);

/// rows ← smoothing × rows, normalised.
void smoothRows(MatrixSpan rows, const SparseMatrix& smoothing, const Job& job);

}  // namespace wsdg
