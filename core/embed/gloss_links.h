#pragma once

#include <span>

#include "base/job.h"
#include "embed/gloss_bags.h"
#include "lexicon/wordnet.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// The matrix that adds to each synset's row those of the senses that its gloss uses, and of the synsets
/// whose glosses use it. The sense of a gloss's word is judged by its tag count and by `vectors`, around
/// `centre`.
SparseMatrix plusGlossLinks(const WordNet& wordNet, const GlossBags& bags, MatrixView vectors,
                            std::span<const float> centre, const Job& job);

}  // namespace wsdg
