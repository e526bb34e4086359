#include <cmath>

#include "math/decomposition.h"
#include "math/vector_ops.h"
#include "vectors/word_training.h"

namespace wsdg {

KeyedRows trainLsa(const NumberedText& text, const TrainingOptions& options, const Job& job) {
    SparseMatrix passages(text.words.size());
    const auto passageCount = static_cast<float>(text.passages());
    std::vector<SparseEntry> bag;
    for (std::size_t index = 0; index < text.passages(); ++index) {
        bag.clear();
        for (const std::uint32_t word : text.passage(index))
            bag.push_back({word, std::log(1 + passageCount / static_cast<float>(text.counts[word]))});
        passages.appendRow(bag);
    }
    passages.normaliseRows();
    Matrix vectors =
        truncatedSvd(passages.transposed(), options.dimensions, 0.5F, job, "Building LSA vectors");
    normaliseRows(vectors);
    return {text.words, std::move(vectors)};
}

}  // namespace wsdg
