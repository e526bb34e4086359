#include "embed/synset_graph.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

SparseMatrix plusMeanOfRelatives(const WordNet& wordNet) {
    std::vector<std::vector<SynsetId>> relatives(wordNet.synsetCount());
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        for (const Relation& relation : wordNet.relations(synset)) {
            relatives[synset].push_back(relation.target);
            relatives[relation.target].push_back(synset);
        }
    }
    SparseMatrix matrix(wordNet.synsetCount());
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        auto& others = relatives[synset];
        std::ranges::sort(others);
        others.erase(std::unique(others.begin(), others.end()), others.end());
        std::vector<SparseEntry> row = {{synset, 1}};
        for (const SynsetId other : others) row.push_back({other, 1.0F / static_cast<float>(others.size())});
        matrix.appendRow(row);
    }
    return matrix;
}

void smoothRows(MatrixSpan rows, const SparseMatrix& smoothing, const Job& job) {
    constexpr std::size_t width = 32;  // A few columns at a time, to spare a copy of the whole table.
    for (std::size_t begin = 0; begin < rows.columns; begin += width) {
        const MatrixSpan block = rows.columnRange(begin, std::min(begin + width, rows.columns));
        smoothing.multiply(Matrix::copyOf(block).view(), block, job);
    }
    normaliseRows(rows);
}

}  // namespace wsdg
