#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "corpus/document.h"
#include "embed/sense_vectors.h"
#include "encoder/encoder.h"

namespace wsdg {

/// Makes a row for each synset, when it is asked for.
using SynsetEncoder = std::function<Matrix(std::span<const SynsetId>, const Job&)>;

/// The mean of the last layer over a synset's lemmas and definition.
SynsetEncoder encodedGlosses(const WordNet& wordNet, std::shared_ptr<const Encoder> encoder);

/// The centroid of a synset's first lemma before its definition, and of up to eight of its tagged
/// occurrences, each as the sum of the last four layers.
SynsetEncoder contextCentroids(const WordNet& wordNet, std::shared_ptr<const Encoder> encoder,
                               const Corpus& tagged);

/// Sense vectors that are encoded for the candidates met, and no others.
class EncodedSenses final : public SenseVectors {
public:
    /// If `centred`, vectors are given less the mean of a fixed sample.
    EncodedSenses(const WordNet& wordNet, SynsetEncoder encode, bool centred, const Job& job);

    std::size_t dimensions() const override { return centre_.size(); }
    SenseRows rows(std::span<const SenseId> senses, const Job& job) const override;

private:
    const WordNet& wordNet_;
    SynsetEncoder encode_;
    std::vector<float> centre_;
};

}  // namespace wsdg
