#pragma once

#include "base/job.h"
#include "io/tensor_file.h"
#include "lexicon/held_out.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// The file of a SynsetTable that is made from WordNet alone: latent semantic analysis of each synset's
/// gloss together with its relatives', then drawn towards the synsets that glosses link it to. Built on first
/// use.
TensorFile embeddedVectors(const WordNet& wordNet, const HeldOut& heldOut, const Job& job);

}  // namespace wsdg
