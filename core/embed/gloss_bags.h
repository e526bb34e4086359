#pragma once

#include <string>
#include <vector>

#include "lexicon/held_out.h"
#include "lexicon/wordnet.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// Each synset's words: its lemmas, and the base forms in its definition and usable examples, less stop
/// words.
struct GlossBags {
    std::vector<std::string> words;
    std::vector<float> idf;  ///< By word.
    SparseMatrix weights;    ///< Synsets by words: sublinear tf-idf, in rows of length 1.
};

GlossBags glossBags(const WordNet& wordNet, const HeldOut& heldOut);

}  // namespace wsdg
