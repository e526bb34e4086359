#pragma once

#include <vector>

#include "embed/sense_vectors.h"
#include "io/tensor_file.h"

namespace wsdg {

/// The mean of one vector for each synset, weighted by the root of its tag count.
std::vector<float> centreOfSynsets(const WordNet& wordNet, MatrixView vectors);

/// One vector for every synset, in a mapped file.
class SynsetTable final : public SenseVectors {
public:
    /// Adds the tensors that the constructor reads. `vectors` has a row of length 1, or 0, for each synset.
    static void write(TensorWriter& writer, const WordNet& wordNet, Matrix vectors);

    /// If `centred`, vectors are given less the table's mean, in which common senses count for more.
    SynsetTable(const WordNet& wordNet, TensorFile file, bool centred);

    std::size_t dimensions() const override { return vectors_.columns; }
    SenseRows rows(std::span<const SenseId> senses, const Job& job) const override;

private:
    const WordNet& wordNet_;
    TensorFile file_;
    MatrixView vectors_;
    std::span<const float> centre_;  // Empty unless centred.
};

}  // namespace wsdg
