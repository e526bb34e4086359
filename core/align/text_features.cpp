#include "align/text_features.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "align/overlap.h"
#include "base/parallel.h"
#include "text/unicode.h"

namespace wsdg::align {
namespace {

// How far each sense's value lies above the mean of its side of the entry.
std::vector<float> againstSiblings(const Task& task, std::vector<float> values) {
    for (const Entry& entry : task.entries) {
        const auto all = std::span(values).subspan(entry.firstSense, entry.senses());
        for (const auto side : {all.first(entry.lefts), all.last(entry.rights)}) {
            float total = 0;
            for (const float value : side) total += value;
            for (float& value : side) value -= total / static_cast<float>(side.size());
        }
    }
    return values;
}

float logOf(std::size_t count) {
    return std::log1p(static_cast<float>(count));
}

bool mentions(const Words& words, std::string_view lemma) {
    // Endings change, so the last quarter doesn't count.
    const std::string_view stem = lemma.substr(0, std::max<std::size_t>(3, lemma.size() * 3 / 4));
    return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(stem); });
}

bool opensWithNote(std::string_view text) {
    return text.substr(0, 10).find_first_of("(<[.:") < std::min<std::size_t>(10, text.size() - 1);
}

void addPairShapes(const Task& task, std::span<const float> lengths, FeatureTable& table) {
    std::vector<float> rivals(lengths.size());
    for (const Pair& pair : task.pairs) {
        ++rivals[pair.left];
        ++rivals[pair.right];
    }
    for (float& count : rivals) count = std::log(count);
    table.addOfSenses("size of the entry", rivals, task);
    for (float& count : rivals) count = std::exp(-count);
    table.addOfSenses("size of the entry: chance", rivals, task);

    const auto gap = table.add("length: gap");
    const auto imbalance = table.add("size of the entry: gap");
    const auto isNoun = table.add("part of speech: noun");
    const auto isVerb = table.add("part of speech: verb");
    for (std::size_t index = 0; index < task.pairs.size(); ++index) {
        const Pair& pair = task.pairs[index];
        gap[index] = std::abs(lengths[pair.left] - lengths[pair.right]);
        imbalance[index] = std::abs(std::log(rivals[pair.left] / rivals[pair.right]));
        isNoun[index] = task.entries[pair.entry].pos == "noun" ? 1 : 0;
        isVerb[index] = task.entries[pair.entry].pos == "verb" ? 1 : 0;
    }
}

void addShapes(const Task& task, std::span<const Words> words, const TermCounts& counts, FeatureTable& table,
               const Job& job) {
    std::vector<std::string_view> texts(words.size());
    parallelBlocks(texts.size(), 1024, job, [&](std::size_t begin, std::size_t end) {
        for (auto sense = begin; sense < end; ++sense)
            texts[sense] = withoutNumbering(task.definitions[sense]);
    });
    const auto measured = [&](auto measure) {
        std::vector<float> values(words.size());
        parallelBlocks(task.entries.size(), 256, job, [&](std::size_t begin, std::size_t end) {
            for (const Entry& entry : std::span(task.entries).subspan(begin, end - begin)) {
                for (auto sense = entry.firstSense; sense < entry.firstSense + entry.senses(); ++sense)
                    values[sense] = measure(entry, texts[sense], words[sense]);
            }
        });
        return values;
    };
    const auto marks = [&](std::string_view set) {
        return measured([&](auto&, std::string_view text, auto&) {
            std::size_t count = 0;
            for (const char mark : set) count += std::ranges::count(text.substr(0, 300), mark);
            return logOf(count);
        });
    };
    const auto lengths =
        measured([](auto&, std::string_view text, auto&) { return logOf(codePointCount(text)); });
    table.addOfSenses("length", lengths, task);
    table.addOfSenses("length: beside its siblings", againstSiblings(task, lengths), task);
    table.addOfSenses("punctuation: semicolons", marks(";"), task);
    table.addOfSenses("punctuation: commas", marks(","), task);
    table.addOfSenses("punctuation: brackets", marks("(<["), task);
    table.addOfSenses("punctuation: full stops", marks("."), task);
    table.addOfSenses("punctuation: opens with a note", measured([](auto&, std::string_view text, auto&) {
                          return opensWithNote(text) ? 1.0F : 0.0F;
                      }),
                      task);
    table.addOfSenses("uses the headword", measured([](const Entry& entry, auto, const Words& own) {
                          return mentions(own, entry.lemma) ? 1.0F : 0.0F;
                      }),
                      task);
    table.addOfSenses("rare words", measured([&](auto&, auto, const Words& own) {
                          float total = 0;
                          for (const std::string& word : own) total += counts.rarityOfWord(word);
                          return total / static_cast<float>(std::max<std::size_t>(own.size(), 1));
                      }),
                      task);
    addPairShapes(task, lengths, table);
}

}  // namespace

void addTextFeatures(const Task& task, std::span<const Words> words, const TermCounts& counts,
                     const WordNet* wordNet, FeatureTable& table, const Job& job) {
    const auto copy = [&](const std::string& name, const std::vector<float>& values) {
        std::ranges::copy(values, table.add(name).begin());
    };
    const auto addKind = [&](const std::string& name, TermKind kind, bool isMain) {
        const Overlap overlap = measureOverlap(task, words, kind, counts, wordNet, job);
        table.addWithStanding(name, overlap.opening, task, job);
        copy(name + ": cosine", overlap.cosine);
        copy(name + ": weight", overlap.shared);
        if (!isMain) return;
        table.addWithStanding(name + ": throughout", overlap.telling, task, job);
        table.addWithStanding(name + ": left covered", overlap.leftCovered, task, job);
        table.addWithStanding(name + ": right covered", overlap.rightCovered, task, job);
        table.addOfSenses("likeness to siblings: " + name, overlap.kinship, task);
    };
    addKind("shared letters", TermKind::Gram, true);
    addKind("shared stems", TermKind::Stem, false);
    addKind("shared words", TermKind::Word, false);
    addKind("shared phrases", TermKind::Phrase, false);
    addShapes(task, words, counts, table, job);
    if (wordNet != nullptr) addKind("shared concepts", TermKind::Concept, true);
}

}  // namespace wsdg::align
