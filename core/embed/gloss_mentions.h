#pragma once

#include <cstdint>
#include <span>

#include "base/job.h"
#include "io/tensor_file.h"
#include "lexicon/held_out.h"
#include "lexicon/wordnet.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// The words that each synset's gloss and its relatives' glosses use, and how telling each is. This is the
/// detail that vectors of a few hundred dimensions blur. Built on first use.
class GlossMentions {
public:
    GlossMentions(const WordNet& wordNet, const HeldOut& heldOut, const Job& job);

    std::size_t wordCount() const { return wordOfEntry_.size(); }
    /// Entries that are spelt alike are one word.
    std::uint32_t wordOf(EntryId entry) const { return wordOfEntry_[entry]; }
    /// Words, with strengths of about 0.1 to 1.
    std::span<const SparseEntry> of(SynsetId synset) const {
        return mentions_.first(starts_[synset + 1]).subspan(starts_[synset]);
    }

private:
    TensorFile file_;
    std::span<const std::uint32_t> wordOfEntry_;
    std::span<const std::uint32_t> starts_;
    std::span<const SparseEntry> mentions_;
};

}  // namespace wsdg
