#pragma once

#include <optional>
#include <span>
#include <vector>

#include "annotate/sentence.h"

namespace wsdg {

/// One way to read the text that starts at a word.
struct Candidate {
    std::optional<EntryId> entry;  ///< Nothing leaves the word without a sense.
    int last = 0;                  ///< The last slot that it takes.
    bool isSplit = false;
    bool isInflected = false;
    const Reading* reading = nullptr;  ///< Set for a single word.
};

/// WordNet's multiword entries that start at a slot of a tagged sentence: inflected, hyphenated or
/// split by an object. Some only happen to match.
void addPhraseCandidates(const Sentence& sentence, int at, Vocabulary& vocabulary,
                         std::vector<Candidate>& candidates);

Features candidateFeatures(const Sentence& sentence, int at, const Candidate& candidate,
                           const WordNet& wordNet);

}  // namespace wsdg
