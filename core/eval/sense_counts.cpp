#include "eval/sense_counts.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "corpus/gloss_corpus.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "lexicon/illustration.h"

namespace wsdg {
namespace {

void countGold(std::span<const Term> terms, SenseCounts& counts) {
    for (const Term& term : terms) {
        for (const SenseId sense : term.gold) ++counts[sense];
    }
}

HeldOut sentencesOf(const Corpus& corpus) {
    std::vector<std::string> sentences;
    for (const Document& document : corpus.documents) {
        for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index) {
            sentences.emplace_back(document.textOfSentence(index));
        }
    }
    return HeldOut(sentences);
}

// Of equals, the earlier sense.
std::optional<SenseId> findAnchor(SenseRange senses, const SenseCounts& v, const SenseCounts& gold,
                                  Anchor anchor) {
    std::optional<SenseId> found;
    for (const SenseId sense : senses) {
        if (gold[sense] == 0 || v[sense] == 0) continue;
        if (!found || (anchor == Anchor::Rarest ? gold[sense] < gold[*found] : gold[sense] > gold[*found])) {
            found = sense;
        }
    }
    return found;
}

}  // namespace

SenseCounts tagCounts(const WordNet& wordNet) {
    SenseCounts counts(wordNet.senseCount());
    for (SenseId sense = 0; sense < counts.size(); ++sense)
        counts[sense] = static_cast<float>(wordNet.tagCount(sense));
    return counts;
}

SenseCounts extendedCounts(const WordNet& wordNet, const HeldOut& heldOut,
                           std::span<const std::filesystem::path> glossFiles, const Job& job) {
    CacheEntry entry{.name = glossFiles.empty() ? "counts-examples" : "counts-examples-glosses",
                     .recipe = "1 " + wordNet.fingerprint() + heldOut.fingerprint()};
    for (const auto& path : glossFiles) entry.recipe += fileStamp(path);
    const TensorFile file = openCached(entry, job, [&](TensorWriter& writer) {
        SenseCounts counts = tagCounts(wordNet);
        for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
            if (synset % 4096 == 0) job.report("Counting senses in examples", synset, wordNet.synsetCount());
            for (const std::string_view sentence : heldOut.usableExamples(wordNet, synset)) {
                if (const auto found = findIllustration(wordNet, synset, sentence)) ++counts[found->sense];
            }
        }
        for (const auto& path : glossFiles) {
            job.report("Counting senses in glosses");
            for (const SenseId sense : readGlossTags(path, wordNet)) ++counts[sense];
        }
        writer.add("counts", std::move(counts));
    });
    const auto counts = file.view<float>("counts");
    return {counts.begin(), counts.end()};
}

SenseCounts goldCounts(const WordNet& wordNet, const Corpus& corpus) {
    SenseCounts counts(wordNet.senseCount());
    for (const Document& document : corpus.documents) countGold(document.terms, counts);
    return counts;
}

TaggedUse addTaggedCounts(SenseCounts& counts, const Corpus& tagged, const Corpus& benchmark) {
    const HeldOut heldOut = sentencesOf(benchmark);
    TaggedUse use;
    for (const Document& document : tagged.documents) {
        for (std::size_t sentence = 0; sentence < document.sentenceStarts.size(); ++sentence) {
            const auto terms = document.termsOfSentence(sentence);
            const bool isLeftOut =
                document.isInTagCounts || heldOut.isListed(document.textOfSentence(sentence));
            (isLeftOut ? use.leftOut : use.counted) +=
                std::ranges::count_if(terms, [](const Term& term) { return !term.gold.empty(); });
            if (!isLeftOut) countGold(terms, counts);
        }
    }
    return use;
}

SenseCounts favourRarerSenses(const WordNet& wordNet, const SenseCounts& semCor, SenseCounts v) {
    for (EntryId entry = 0; entry < wordNet.entryCount(); ++entry) {
        const SenseId first = wordNet.senses(entry).front();
        v[first] = semCor[first];
    }
    return v;
}

SenseCounts mimicGold(const WordNet& wordNet, SenseCounts v, const SenseCounts& gold, Anchor anchor) {
    for (EntryId entry = 0; entry < wordNet.entryCount(); ++entry) {
        const SenseRange senses = wordNet.senses(entry);
        if (std::ranges::none_of(senses, [&](SenseId sense) { return gold[sense] > 0; })) continue;
        const auto found = findAnchor(senses, v, gold, anchor);
        const double anchorCount = found ? v[*found] : 0;
        for (const SenseId sense : senses) {
            double limit = 0;
            if (found) limit = gold[sense] > 0 ? std::floor(anchorCount * gold[sense] / gold[*found]) : 1;
            v[sense] = std::min(v[sense], static_cast<float>(limit));
        }
    }
    return v;
}

}  // namespace wsdg
