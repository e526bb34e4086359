#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "annotate/annotator.h"
#include "io/tensor_file.h"
#include "lexicon/held_out.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// How strongly WordNet's entries go together in a corpus, after Tripodi and Pelillo (2017). It is
/// counted once, and kept in the cache.
class Cooccurrence {
public:
    /// `corpus` is any file or folder that readInput() takes, or "wordnet" for its definitions and examples.
    Cooccurrence(const std::string& corpus, const WordNet& wordNet, const Annotator& annotator,
                 const HeldOut& heldOut, const Job& job);

    /// Changes when the files of `corpus` do; empty if it has none.
    static std::string stampOf(const std::string& corpus);

    /// Normalised pointwise mutual information; 0 where it is negative, or the pair was seen only once.
    float association(EntryId one, EntryId other) const;
    /// The association of each of `terms` with those around it.
    SparseMatrix weights(const Document& document, std::span<const std::uint32_t> terms) const;

private:
    TensorFile file_;
    std::span<const std::uint32_t> starts_;  // By entry, into partners_.
    std::span<const SparseEntry> partners_;
};

}  // namespace wsdg
