#include "vectors/training_text.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "vectors/vector_table.h"

namespace wsdg {
namespace {

// The entries of each synset's words and gloss, and then noRow.
std::vector<EntryId> tagGlosses(const WordNet& wordNet, const HeldOut& heldOut, const Annotator& annotator,
                                const Job& job) {
    constexpr std::size_t blockSize = 512;
    std::vector<std::vector<EntryId>> blocks(wordNet.synsetCount() / blockSize + 1);
    const auto tagBlock = [&](std::size_t block) {
        const std::size_t end = std::min<std::size_t>(wordNet.synsetCount(), (block + 1) * blockSize);
        for (SynsetId synset = block * blockSize; synset < end; ++synset) {
            for (const SenseId member : wordNet.members(synset))
                blocks[block].push_back(wordNet.entryOf(member));
            std::string gloss(wordNet.definition(synset));
            for (const std::string_view example : heldOut.usableExamples(wordNet, synset))
                gloss.append(".\n\n").append(example);
            for (const Term& term : annotator.annotate(std::move(gloss), "gloss", job.item()).terms) {
                if (term.entry) blocks[block].push_back(*term.entry);
            }
            blocks[block].push_back(noRow);
        }
    };
    parallelFor(blocks.size(), job, tagBlock, "Tagging the glosses (only once)");
    std::vector<EntryId> entries;
    for (const auto& block : blocks) entries.insert(entries.end(), block.begin(), block.end());
    return entries;
}

}  // namespace

void TrainingText::addGlosses(const Annotator& annotator, const Job& job) {
    const CacheEntry entry{"tagged-glosses-" + fingerprint(wordNet_.fingerprint() + heldOut_.fingerprint()),
                           "1"};
    const TensorFile file = openCached(entry, job, [&](TensorWriter& writer) {
        writer.add("entries", tagGlosses(wordNet_, heldOut_, annotator, job));
    });
    for (const EntryId word : file.view<EntryId>("entries"))
        word == noRow ? endPassage() : entries_.push_back(word);
}

void TrainingText::add(const Document& document) {
    constexpr std::size_t mostWords = 1'000'000'000;
    if (entries_.size() + document.terms.size() > mostWords)
        throw Error(document.id, fmt::format("takes the text past the limit of {} words", mostWords));
    for (std::size_t sentence = 0; sentence < document.sentenceStarts.size(); ++sentence) {
        if (heldOut_.isListed(document.textOfSentence(sentence))) continue;
        for (const Term& term : document.termsOfSentence(sentence)) {
            if (term.entry) entries_.push_back(*term.entry);
        }
        endPassage();
    }
}

void TrainingText::endPassage() {
    if (entries_.size() > starts_.back()) starts_.push_back(entries_.size());
}

NumberedText TrainingText::numbered(bool tagged) const {
    std::vector<std::uint32_t> uses(wordNet_.entryCount());
    for (const EntryId entry : entries_) ++uses[entry];
    const auto wordOf = [&](EntryId entry) {
        const std::string_view lemma = wordNet_.lemma(entry);
        return tagged ? fmt::format("{}_{}", lemma, posTag(wordNet_.entryPos(entry))) : std::string(lemma);
    };

    struct Word {
        std::string spelling;
        std::uint32_t count = 0;
        std::vector<EntryId> entries;
    };
    std::vector<Word> words;
    StringMap<std::size_t> places;
    for (EntryId entry = 0; entry < uses.size(); ++entry) {
        if (uses[entry] == 0) continue;
        const auto [place, isNew] = places.try_emplace(wordOf(entry), words.size());
        if (isNew) words.push_back({place->first});
        words[place->second].count += uses[entry];
        words[place->second].entries.push_back(entry);
    }
    std::ranges::stable_sort(words, std::greater(), &Word::count);

    NumberedText text{.starts = starts_};
    std::vector<std::uint32_t> numberOf(uses.size());
    for (Word& word : words) {
        for (const EntryId entry : word.entries) numberOf[entry] = text.words.size();
        text.words.push_back(std::move(word.spelling));
        text.counts.push_back(word.count);
    }
    text.tokens.reserve(entries_.size());
    for (const EntryId entry : entries_) text.tokens.push_back(numberOf[entry]);
    return text;
}

}  // namespace wsdg
