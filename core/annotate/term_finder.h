#pragma once

#include <span>
#include <vector>

#include "annotate/candidates.h"
#include "annotate/perceptron.h"

namespace wsdg {

/// A tagged sentence of a document whose terms are right.
struct SenseTaggedSentence {
    Sentence sentence;
    std::vector<const Term*> terms;  ///< By slot: the term that it is part of, if any.
    std::vector<bool> startsTerm;
    bool isFullyTagged = true;  ///< Whether a word outside every term is known to be no content word.
};

/// Chooses at each word among its lemmas, its parts of speech and the phrases that it may start.
class TermFinder {
public:
    explicit TermFinder(const TensorFile& file) : model_(file, "terms") {}
    /// Trains.
    TermFinder(std::span<const SenseTaggedSentence> sentences, Vocabulary& vocabulary, const Job& job);

    void write(TensorWriter& writer) const { model_.write(writer, "terms"); }
    /// The terms of a tagged sentence. They agree with any tags and lemmas that the document's tokens have.
    std::vector<Term> find(const Sentence& sentence, const Document& document, Vocabulary& vocabulary) const;

private:
    const Candidate& choose(const Sentence& sentence, int at, std::span<const Candidate> candidates,
                            const WordNet& wordNet) const;

    LinearModel model_;
};

}  // namespace wsdg
