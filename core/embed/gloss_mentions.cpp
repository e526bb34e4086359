#include "embed/gloss_mentions.h"

#include <cmath>

#include "embed/gloss_bags.h"
#include "embed/synset_graph.h"
#include "io/cache.h"
#include "io/fingerprint.h"

namespace wsdg {
namespace {

void writeMentions(TensorWriter& writer, const WordNet& wordNet, const HeldOut& heldOut) {
    constexpr float leastWeight = 0.01F;
    constexpr float typicalIdf = 7;
    const GlossBags bags = glossBags(wordNet, heldOut);
    SparseMatrix extended = product(plusMeanOfRelatives(wordNet), bags.weights);
    extended.normaliseRows();

    std::vector<std::optional<EntryId>> entryOfColumn;
    entryOfColumn.reserve(bags.words.size());
    for (const std::string& word : bags.words) entryOfColumn.push_back(wordNet.findEntry(word));
    std::vector<std::uint32_t> starts = {0};
    std::vector<SparseEntry> mentions;
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        for (const auto& [column, weight] : extended[synset]) {
            if (weight < leastWeight || !entryOfColumn[column]) continue;
            mentions.push_back({*entryOfColumn[column], std::sqrt(weight) * bags.idf[column] / typicalIdf});
        }
        starts.push_back(mentions.size());
    }
    std::vector<std::uint32_t> wordOfEntry(wordNet.entryCount());
    for (EntryId entry = 0; entry < wordNet.entryCount(); ++entry) {
        wordOfEntry[entry] = *wordNet.findEntry(wordNet.lemma(entry));
    }
    writer.add("wordOfEntry", std::move(wordOfEntry));
    writer.add("starts", std::move(starts));
    writer.add("mentions", std::move(mentions));
}

}  // namespace

GlossMentions::GlossMentions(const WordNet& wordNet, const HeldOut& heldOut, const Job& job)
    : file_(openCached({"mentions-" + fingerprint(wordNet.fingerprint() + heldOut.fingerprint()), "1"}, job,
                       [&](TensorWriter& writer) {
                           job.report("Indexing the glosses (only once)");
                           writeMentions(writer, wordNet, heldOut);
                       })),
      wordOfEntry_(file_.view<std::uint32_t>("wordOfEntry")),
      starts_(file_.view<std::uint32_t>("starts")),
      mentions_(file_.view<SparseEntry>("mentions")) {}

}  // namespace wsdg
