#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/job.h"
#include "io/string_table.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// WordNet's multiword entries, by their words with single spaces between: "mother in law", "cat 's eye".
class Phrases {
public:
    Phrases(const WordNet& wordNet, const Job& job);

    /// A lemma, or a lower-case word, in that spelling.
    static std::string spell(std::string_view lemma);

    std::span<const EntryId> entries(std::string_view words) const;
    /// Whether some phrase goes on after these words.
    bool goesOn(std::string_view words) const { return openings_.find(words).has_value(); }

private:
    TensorFile file_;
    StringTable phrases_;  // Sorted, with a row for each entry.
    StringTable openings_;
    std::span<const EntryId> entries_;
};

}  // namespace wsdg
