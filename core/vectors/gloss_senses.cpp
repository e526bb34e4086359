#include "vectors/gloss_senses.h"

#include "embed/gloss_bags.h"
#include "io/fingerprint.h"
#include "math/vector_ops.h"

namespace wsdg {
namespace {

// Each gloss's words, as rows of a table.
struct GlossRows {
    GlossRows(const WordNet& wordNet, const HeldOut& heldOut, const WordTable& words) {
        GlossBags bags = glossBags(wordNet, heldOut);
        for (const std::string& word : bags.words) rowOfWord.push_back(words.rowOf(word));
        weights = std::move(bags.weights);
    }

    SparseMatrix weights;
    std::vector<std::uint32_t> rowOfWord;
};

}  // namespace

SenseRecipe tfIdfSenses(const WordNet& wordNet, const HeldOut& heldOut) {
    // A word goes to several places with random signs, so that no one collision makes two glosses alike.
    constexpr int bits = 10;
    constexpr int places = 4;
    constexpr std::size_t dimensions = 1 << bits;
    const auto bags = std::make_shared<const GlossBags>(glossBags(wordNet, heldOut));
    return {dimensions, [&wordNet](SenseId sense) { return wordNet.synsetOf(sense); },
            [&wordNet, bags](SenseId sense, std::span<float> vector) {
                for (const auto& [word, weight] : bags->weights[wordNet.synsetOf(sense)]) {
                    std::uint64_t hash = stableHash(bags->words[word]);
                    for (int place = 0; place < places; ++place, hash >>= bits + 1)
                        vector[hash % dimensions] += (hash & dimensions) != 0 ? weight : -weight;
                }
            }};
}

SenseRecipe glossMeanSenses(const WordNet& wordNet, const HeldOut& heldOut,
                            const std::shared_ptr<const WordTable>& words) {
    const auto glosses = std::make_shared<const GlossRows>(wordNet, heldOut, *words);
    return {words->table().vectors().columns, [&wordNet](SenseId sense) { return wordNet.synsetOf(sense); },
            [&wordNet, glosses, words](SenseId sense, std::span<float> vector) {
                for (const auto& [word, weight] : glosses->weights[wordNet.synsetOf(sense)])
                    words->addUnit(vector, weight, glosses->rowOfWord[word]);
            }};
}

SenseRecipe glossSelectionSenses(const WordNet& wordNet, const HeldOut& heldOut,
                                 const std::shared_ptr<const WordTable>& words) {
    const auto glosses = std::make_shared<const GlossRows>(wordNet, heldOut, *words);
    const auto fill = [&wordNet, glosses, words](SenseId sense, std::span<float> vector) {
        const EntryId entry = wordNet.entryOf(sense);
        const std::uint32_t own = words->rowOf(wordNet.lemma(entry), wordNet.entryPos(entry));
        const MatrixView vectors = words->table().vectors();
        for (const SparseEntry& word : glosses->weights[wordNet.synsetOf(sense)]) {
            const std::uint32_t row = glosses->rowOfWord[word.index];
            if (row == noRow || row == own) continue;
            if (own == noRow || dot(vectors[row], vectors[own]) > 0) words->addUnit(vector, 1, row);
        }
    };
    return {words->table().vectors().columns, std::identity(), fill};
}

}  // namespace wsdg
