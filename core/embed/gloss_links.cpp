#include "embed/gloss_links.h"

#include <cmath>

#include "base/parallel.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

// Each word's synsets, with their log counts.
std::vector<std::vector<SparseEntry>> candidatesOfWords(const WordNet& wordNet, const GlossBags& bags) {
    std::vector<std::vector<SparseEntry>> candidates(bags.words.size());
    for (std::size_t word = 0; word < bags.words.size(); ++word) {
        for (const Pos pos : allPos) {
            const auto entry = wordNet.findEntry(bags.words[word], pos);
            for (const SenseId sense : entry ? wordNet.senses(*entry) : SenseRange()) {
                candidates[word].push_back(
                    {wordNet.synsetOf(sense), std::log(static_cast<float>(wordNet.tagCount(sense)) + 0.5F)});
            }
        }
    }
    return candidates;
}

// Synsets by the senses that their glosses probably use.
SparseMatrix sensesInGlosses(const WordNet& wordNet, const GlossBags& bags, MatrixView vectors,
                             std::span<const float> centre, const Job& job) {
    constexpr float sharpness = 12;
    constexpr float leastProbability = 0.2F;
    const auto candidates = candidatesOfWords(wordNet, bags);
    std::vector<std::vector<SparseEntry>> rows(vectors.rows);
    parallelBlocks(vectors.rows, 1024, job, [&](std::size_t begin, std::size_t end) {
        std::vector<float> shares;
        for (std::size_t synset = begin; synset < end; ++synset) {
            std::vector<float> context(vectors[synset].begin(), vectors[synset].end());
            addScaled(context, -1, centre);
            normalise(context);
            for (const auto& [word, weight] : bags.weights[synset]) {
                shares.clear();
                for (const auto& [other, logCount] : candidates[word])
                    shares.push_back(logCount + sharpness * dot(context, vectors[other]));
                if (!shares.empty()) softmax(shares);
                for (std::size_t k = 0; k < shares.size(); ++k) {
                    const SynsetId other = candidates[word][k].index;
                    if (shares[k] > leastProbability && other != synset)
                        rows[synset].push_back({other, weight * shares[k]});
                }
            }
        }
    });
    SparseMatrix links(vectors.rows);
    for (const auto& row : rows) links.appendRow(row);
    return links;
}

// A mean that counts for less when there is little to average.
void appendMean(std::span<const SparseEntry> links, float weight, std::vector<SparseEntry>& row) {
    float total = 0.25F;
    for (const SparseEntry& link : links) total += link.value;
    for (const auto& [synset, value] : links) row.push_back({synset, weight * value / total});
}

}  // namespace

SparseMatrix plusGlossLinks(const WordNet& wordNet, const GlossBags& bags, MatrixView vectors,
                            std::span<const float> centre, const Job& job) {
    const SparseMatrix uses = sensesInGlosses(wordNet, bags, vectors, centre, job);
    const SparseMatrix usedBy = uses.transposed();
    SparseMatrix matrix(vectors.rows);
    for (SynsetId synset = 0; synset < vectors.rows; ++synset) {
        std::vector<SparseEntry> row = {{synset, 1}};
        appendMean(uses[synset], 0.75F, row);
        appendMean(usedBy[synset], 1.5F, row);
        matrix.appendRow(row);
    }
    return matrix;
}

}  // namespace wsdg
