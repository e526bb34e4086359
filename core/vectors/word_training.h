#pragma once

#include "base/job.h"
#include "vectors/training_text.h"
#include "vectors/vector_table.h"

/// Word vectors learnt from text. They are the same on any number of threads.
namespace wsdg {

struct TrainingOptions {
    static constexpr int mostDimensions = 1024;

    std::size_t dimensions = 128;
    int epochs = 10;  ///< For word2vec.

    bool operator==(const TrainingOptions&) const = default;
};

/// Latent semantic analysis: the truncated SVD of the words' tf-idf weights in the passages.
KeyedRows trainLsa(const NumberedText& text, const TrainingOptions& options, const Job& job);

/// Skip-gram with negative sampling (Mikolov et al., 2013).
KeyedRows trainWord2Vec(const NumberedText& text, const TrainingOptions& options, const Job& job);

}  // namespace wsdg
