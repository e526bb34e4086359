#include "train/tagged_passages.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "embed/context_passages.h"
#include "embed/gloss_passages.h"
#include "lexicon/illustration.h"
#include "wsd/prior.h"

namespace wsdg {
namespace {

constexpr std::size_t wordsInStep = 600;

std::vector<std::uint32_t> learnableTerms(const WordNet& wordNet, const HeldOut& heldOut,
                                          const Document& document) {
    std::vector<std::uint32_t> terms;
    for (std::uint32_t index = 0; index < document.terms.size(); ++index) {
        const Term& term = document.terms[index];
        const auto isOwn = [&](SenseId sense) { return wordNet.entryOf(sense) == term.entry; };
        if (term.gold.empty() || !std::ranges::all_of(term.gold, isOwn)) continue;
        if (!heldOut.isListed(document.textOfSentence(document.sentenceOf(term.firstToken))))
            terms.push_back(index);
    }
    return terms;
}

void appendBatches(std::span<const TaggedPassage* const> passages, std::vector<TaggedBatch>& batches) {
    std::size_t words = wordsInStep;
    for (const TaggedPassage* tagged : passages) {
        if (words >= wordsInStep) words = batches.emplace_back().size();
        batches.back().push_back(tagged);
        words += tagged->passage.words.size();
    }
}

}  // namespace

std::vector<TaggedPassage> taggedPassages(const WordNet& wordNet, const HeldOut& heldOut,
                                          std::span<const Document> documents, const Job& job) {
    const Prior prior = makePrior(wordNet, {});
    std::vector<TaggedPassage> all;
    for (const Document& document : documents) {
        job.throwIfCancelled();
        const auto terms = learnableTerms(wordNet, heldOut, document);
        const Profile shares = prior(document, terms);
        auto term = terms.begin();
        auto share = shares.begin();
        for (Passage& passage : contextPassages(document, terms)) {
            TaggedPassage& tagged = all.emplace_back(TaggedPassage{std::move(passage)});
            for (tagged.words.resize(tagged.passage.groups.size()); TaggedWord & word : tagged.words) {
                word.gold = document.terms[*term++].gold;
                word.logPrior.resize(wordNet.senses(wordNet.entryOf(word.gold[0])).size());
                for (float& value : word.logPrior) value = std::log(*share++);
            }
        }
    }
    return all;
}

std::vector<TaggedPassage> examplePassages(const WordNet& wordNet, const HeldOut& heldOut, const Job& job) {
    std::vector<TaggedPassage> all;
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        if (synset % 4096 == 0) job.report("Reading WordNet's examples", synset, wordNet.synsetCount());
        for (const std::string_view sentence : heldOut.usableExamples(wordNet, synset)) {
            const auto use = findIllustration(wordNet, synset, sentence);
            const std::size_t senses = use ? wordNet.senses(wordNet.entryOf(use->sense)).size() : 0;
            if (!use || senses < 2) continue;
            Passage passage;
            appendWords(sentence.substr(0, use->begin), passage);
            passage.groups = {appendWords(sentence.substr(use->begin, use->end - use->begin), passage)};
            appendWords(sentence.substr(use->end), passage);
            if (sentence.find_last_of(".?!") != sentence.size() - 1) passage.words.emplace_back(".");
            all.push_back({std::move(passage), {{{use->sense}, std::vector<float>(senses)}}, true});
        }
    }
    return all;
}

std::vector<TaggedBatch> inBatches(std::span<const TaggedPassage> passages) {
    TaggedBatch all;
    for (const TaggedPassage& tagged : passages) all.push_back(&tagged);
    std::vector<TaggedBatch> batches;
    appendBatches(all, batches);
    return batches;
}

std::vector<TaggedBatch> planSteps(std::span<const TaggedPassage> passages, int epochs, std::uint32_t seed) {
    constexpr std::size_t mostWordsForTag = 5;
    std::mt19937 random(seed);
    std::vector<TaggedBatch> steps;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        TaggedBatch prose;
        TaggedBatch examples;
        for (std::size_t index = 0; index < passages.size(); ++index) {
            const TaggedPassage& tagged = passages[index];
            const bool isSparse =
                tagged.isExample || tagged.passage.words.size() > mostWordsForTag * tagged.words.size();
            if (epochs == 1 || !isSparse || (index + epoch) % 2 == 0)
                (tagged.isExample ? examples : prose).push_back(&tagged);
        }
        const auto first = static_cast<std::ptrdiff_t>(steps.size());
        for (TaggedBatch* kind : {&prose, &examples}) {
            std::ranges::shuffle(*kind, random);
            appendBatches(*kind, steps);
        }
        std::shuffle(steps.begin() + first, steps.end(), random);
    }
    return steps;
}

}  // namespace wsdg
