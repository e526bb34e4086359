#include "embed/gloss_bags.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "lexicon/morphology.h"
#include "lexicon/stop_words.h"

namespace wsdg {
namespace {

class BagVocabulary {
public:
    explicit BagVocabulary(const WordNet& wordNet) : wordNet_(wordNet) {}

    std::uint32_t idOf(std::string_view word) {
        const auto [found, isNew] = ids_.try_emplace(std::string(word), words_.size());
        if (isNew) words_.emplace_back(word);
        return found->second;
    }

    void count(std::string_view text, std::vector<SparseEntry>& bag) {
        std::string letters = asciiLower(text);
        std::ranges::replace_if(letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
        for (const std::string_view form : fields(letters, " ")) {
            if (form.size() < 2 || isStopWord(form)) continue;
            auto known = idOfForm_.find(form);
            if (known == idOfForm_.end()) known = idOfForm_.emplace(form, idOf(commonestBase(form))).first;
            bag.push_back({known->second, 1});
        }
    }

    std::vector<std::string> words() && { return std::move(words_); }

private:
    std::string_view commonestBase(std::string_view form) const {
        std::string_view best = form;
        long mostUses = -1;
        for (const Pos pos : allPos) {
            for (const EntryId entry : baseForms(wordNet_, form, pos)) {
                const long uses = wordNet_.entryTagCount(entry);
                if (uses > mostUses) best = wordNet_.lemma(entry);
                mostUses = std::max(mostUses, uses);
            }
        }
        return best;
    }

    const WordNet& wordNet_;
    StringMap<std::uint32_t> ids_;
    StringMap<std::uint32_t> idOfForm_;
    std::vector<std::string> words_;
};

std::vector<float> inverseDocumentFrequencies(const SparseMatrix& counts) {
    std::vector<float> holders(counts.columns(), 1);
    for (std::size_t row = 0; row < counts.rows(); ++row) {
        for (const SparseEntry& entry : counts[row]) ++holders[entry.index];
    }
    for (float& value : holders) value = 1 + std::log(static_cast<float>(counts.rows() + 1) / value);
    return holders;
}

}  // namespace

GlossBags glossBags(const WordNet& wordNet, const HeldOut& heldOut) {
    BagVocabulary vocabulary(wordNet);
    std::vector<std::vector<SparseEntry>> bags(wordNet.synsetCount());
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        for (const SenseId member : wordNet.members(synset)) {
            bags[synset].push_back({vocabulary.idOf(wordNet.lemma(wordNet.entryOf(member))), 1});
        }
        vocabulary.count(wordNet.definition(synset), bags[synset]);
        for (const std::string_view example : heldOut.usableExamples(wordNet, synset))
            vocabulary.count(example, bags[synset]);
    }
    GlossBags result{std::move(vocabulary).words()};
    result.weights = SparseMatrix(result.words.size());
    for (const auto& bag : bags) result.weights.appendRow(bag);
    result.idf = inverseDocumentFrequencies(result.weights);
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        for (auto& [word, value] : result.weights[synset]) value = (1 + std::log(value)) * result.idf[word];
    }
    result.weights.normaliseRows();
    return result;
}

}  // namespace wsdg
