#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "corpus/document.h"
#include "corpus/key_file.h"
#include "io/table.h"
#include "wsd/outcome.h"

namespace wsdg {

/// Counts as the official scorer keeps them. Precision, recall and F1 are in percent.
struct Score {
    double correct = 0;  ///< Several answers to one instance share its point.
    std::size_t answered = 0;
    std::size_t instances = 0;

    void add(std::span<const SenseId> gold, std::span<const SenseId> answers);
    void add(const Score& other);
    double precision() const;
    double recall() const;
    double f1() const;
};

/// The share of `answers` that are among `gold`; 0 if there are none.
double credit(std::span<const SenseId> gold, std::span<const SenseId> answers);

/// The set that a document belongs to: "senseval2" for senseval2.d000, or else the corpus's name.
std::string setOf(const Corpus& corpus, const Document& document);

struct NamedScore {
    std::string name;
    Score score;
};

struct Evaluation {
    Score all;
    std::vector<NamedScore> sets;  ///< In the corpus's order.
    std::vector<NamedScore> partsOfSpeech;
};

/// Scores the terms that have gold senses.
Evaluation evaluate(const Corpus& corpus, const Key& answers);
/// The same, asking for the answers to each such term in the corpus's order.
Evaluation evaluateEach(const Corpus& corpus,
                        const std::function<std::span<const SenseId>(const Term&)>& answersTo);
Evaluation evaluateFirstSenses(const Corpus& corpus, const WordNet& wordNet);

/// The answers to a corpus's instances, from one outcome for each document. `which` may be
/// &Answer::senseBeforeGame.
Key answersOf(const Corpus& corpus, std::span<const Outcome> outcomes,
              SenseId Answer::* which = &Answer::sense);

/// WordNet's first sense for each instance: the baseline.
Key firstSenses(const Corpus& corpus, const WordNet& wordNet);

/// One document's score, for a view of it.
Score scoreOf(const Document& document, const Outcome& outcome, SenseId Answer::* which = &Answer::sense);

}  // namespace wsdg
