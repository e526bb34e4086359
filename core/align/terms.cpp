#include "align/terms.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <mutex>

#include "base/parallel.h"
#include "lexicon/morphology.h"
#include "lexicon/stop_words.h"
#include "lexicon/wordnet.h"
#include "text/unicode.h"

namespace wsdg::align {
namespace {

constexpr std::size_t stemLength = 5;
constexpr std::size_t longestWord = 40;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

std::uint64_t seedOf(TermKind kind) {
    return mixed(0x2545F491, static_cast<std::uint64_t>(kind));
}

TermId termOf(std::uint64_t hash) {
    return (hash >> 32) % termIdCount;
}

std::uint64_t hashOfStart(std::uint64_t hash, std::string_view word, std::size_t letters) {
    for (std::size_t at = 0; at < word.size() && letters-- > 0;) hash = mixed(hash, nextCodePoint(word, at));
    return hash;
}

// Runs of three to five characters, with a space at each end of the word.
template <class Add>
void addGrams(std::string_view word, Add add) {
    std::array<char32_t, longestWord + 2> letters{U' '};
    std::size_t count = 1;
    for (std::size_t at = 0; at < word.size() && count <= longestWord;)
        letters[count++] = nextCodePoint(word, at);
    letters[count++] = U' ';
    for (std::size_t begin = 0; begin + 3 <= count; ++begin) {
        std::uint64_t hash = mixed(mixed(seedOf(TermKind::Gram), letters[begin]), letters[begin + 1]);
        for (std::size_t at = begin + 2; at < std::min(count, begin + 5); ++at)
            add(hash = mixed(hash, letters[at]), 100);
    }
}

template <class Add>
void addConcepts(const std::string& word, const WordNet& wordNet, Add add) {
    if (isStopWord(word)) return;
    constexpr int sensesRead = 4;
    const auto addSynset = [&](SynsetId synset, int weight) {
        add(mixed(seedOf(TermKind::Concept), synset), weight);
    };
    for (const Pos pos : allPos) {
        const auto entries = baseForms(wordNet, word, pos);
        if (entries.empty()) continue;
        for (const SenseId sense : wordNet.senses(entries.front())) {
            if (wordNet.rank(sense) > sensesRead) break;
            const int weight = 200 / (1 + wordNet.rank(sense));
            addSynset(wordNet.synsetOf(sense), weight);
            for (const auto& [target, symbol] : wordNet.relations(wordNet.synsetOf(sense))) {
                // Hypernyms, derivations, similar and related adjectives, verb groups and attributes.
                if (std::string_view("@+&^$=\\").find(symbol[0]) != std::string_view::npos)
                    addSynset(target, weight / 2);
            }
        }
    }
}

std::vector<std::uint32_t> countTerms(std::span<const Words> definitions, const WordNet* wordNet,
                                      const Job& job) {
    std::vector<std::uint32_t> counts(termIdCount);
    std::vector<bool> isSeen(termIdCount);
    std::vector<TermUse> terms;
    for (const Words& words : definitions) {
        job.throwIfCancelled();
        terms.clear();
        for (const TermKind kind : {TermKind::Word, TermKind::Stem, TermKind::Gram, TermKind::Phrase})
            appendTerms(words, kind, wordNet, terms);
        if (wordNet != nullptr) appendTerms(words, TermKind::Concept, wordNet, terms);
        for (const TermUse& use : terms) {
            counts[use.term] += isSeen[use.term] ? 0 : 1;
            isSeen[use.term] = true;
        }
        for (const TermUse& use : terms) isSeen[use.term] = false;
    }
    return counts;
}

}  // namespace

std::vector<Words> wordsOfAll(std::span<const std::string> definitions, const Job& job) {
    std::vector<Words> words(definitions.size());
    parallelBlocks(words.size(), 512, job, [&](std::size_t begin, std::size_t end) {
        for (auto at = begin; at < end; ++at)
            words[at] = definitionWords(withoutNumbering(definitions[at]), wordsRead);
    });
    return words;
}

void appendTerms(const Words& words, TermKind kind, const WordNet* wordNet, std::vector<TermUse>& terms) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at];
        const auto add = [&](std::uint64_t hash, int weight) {
            terms.push_back({termOf(hash), static_cast<std::uint8_t>(at), static_cast<std::uint8_t>(weight)});
        };
        switch (kind) {
            case TermKind::Word:
                add(hashOfStart(seedOf(kind), word, longestWord), 100);
                break;
            case TermKind::Stem:
                add(hashOfStart(seedOf(kind), word, stemLength), 100);
                break;
            case TermKind::Gram:
                addGrams(word, add);
                break;
            case TermKind::Phrase: {
                const std::uint64_t before =
                    at == 0 ? seedOf(kind) : hashOfStart(seedOf(kind), words[at - 1], stemLength);
                add(hashOfStart(mixed(before, ' '), word, stemLength), 100);
                break;
            }
            case TermKind::Concept:
                addConcepts(word, *wordNet, add);
        }
    }
}

TermCounts::TermCounts(std::span<const std::uint32_t> stored) {
    if (stored.empty()) return;
    definitions_ = stored[0];
    counts_.resize(termIdCount);
    for (std::size_t at = 1; at + 1 < stored.size(); at += 2)
        counts_[stored[at] % termIdCount] = std::min(stored[at + 1], definitions_);
}

void TermCounts::add(std::span<const Words> definitions, const WordNet* wordNet, const Job& job) {
    counts_.resize(termIdCount);
    std::mutex mutex;
    const std::size_t blockSize = std::max<std::size_t>(2048, definitions.size() / job.threads + 1);
    parallelBlocks(definitions.size(), blockSize, job, [&](std::size_t begin, std::size_t end) {
        const auto counts = countTerms(definitions.subspan(begin, end - begin), wordNet, job);
        const std::scoped_lock lock(mutex);
        std::ranges::transform(counts_, counts, counts_.begin(), std::plus());
    });
    definitions_ += definitions.size();
    // A few definitions can't show that a term is common, so some that lack it are imagined.
    const double all = definitions_ + 50.0;
    rarities_.resize(std::size_t{std::ranges::max(counts_)} + 2);
    for (std::uint32_t count = 0; count < rarities_.size(); ++count)
        rarities_[count] = static_cast<float>(std::log(all / (count + 1)) / std::log(all));
}

float TermCounts::rarity(TermId term) const {
    return rarities_[std::max(counts_[term], 1U)];
}

float TermCounts::rarityOfWord(const std::string& word) const {
    return rarity(termOf(hashOfStart(seedOf(TermKind::Stem), word, stemLength)));
}

std::vector<std::uint32_t> TermCounts::stored() const {
    std::vector<std::uint32_t> stored = {definitions_};
    for (TermId term = 0; term < counts_.size(); ++term) {
        if (counts_[term] > 1) stored.insert(stored.end(), {term, counts_[term]});
    }
    return stored;
}

}  // namespace wsdg::align
