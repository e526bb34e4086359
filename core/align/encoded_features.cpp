#include "align/encoded_features.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/strings.h"
#include "math/vector_ops.h"

namespace wsdg::align {
namespace {

struct EncodedSense {
    Matrix words;  // Of length 1, like all below.
    std::vector<float> weights;
    std::vector<float> whole;
    std::vector<float> distinctive;  // What sets it apart from the entry's other senses.
    std::vector<std::vector<float>> clauses;
};

EncodedSense encodedSense(Matrix vectors, std::string_view definition, const TermCounts& counts) {
    EncodedSense sense{std::move(vectors)};
    const std::vector<float> zeros(sense.words.columns());
    sense.whole = zeros;
    bool opensClause = true;
    const auto words = wordsToEncode(definition);
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (opensClause) sense.clauses.push_back(zeros);
        opensClause = words[at].ends_with(';') || words[at].ends_with(':') ||
                      (words[at].ends_with('.') && words[at].size() > 5);
        const auto plain = definitionWords(words[at], 1);
        const float rarity = plain.empty() ? 0.05F : counts.rarityOfWord(plain[0]);
        sense.weights.push_back(rarity * rarity * 12 / (12 + static_cast<float>(at)));
        addScaled(sense.whole, 1, sense.words[at]);
        addScaled(sense.clauses.back(), 1, sense.words[at]);
    }
    scale(sense.weights, 1 / sum(sense.weights));
    normaliseRows(sense.words);
    normalise(sense.whole);
    for (auto& clause : sense.clauses) normalise(clause);
    return sense;
}

void setApart(std::span<EncodedSense> senses) {
    // The mean of few senses is mostly themselves, so only part of it goes.
    std::vector<float> common(senses.front().whole.size());
    for (const EncodedSense& sense : senses)
        addScaled(common, 1 / (static_cast<float>(senses.size()) + 2), sense.whole);
    for (EncodedSense& sense : senses) {
        sense.distinctive = sense.whole;
        addScaled(sense.distinctive, -1, common);
        normalise(sense.distinctive);
    }
}

constexpr std::array likenessNames = {
    "", ": beside the entry", ": best clauses", ": first clauses", ": left words", ": right words"};

std::array<float, likenessNames.size()> likenessOf(const EncodedSense& left, const EncodedSense& right) {
    float clauses = -1;
    for (const auto& one : left.clauses) {
        for (const auto& other : right.clauses) clauses = std::max(clauses, dot(one, other));
    }
    std::vector<float> leftBest(left.words.rows());
    std::vector<float> rightBest(right.words.rows());
    for (std::size_t one = 0; one < leftBest.size(); ++one) {
        for (std::size_t other = 0; other < rightBest.size(); ++other) {
            const float cosine = dot(left.words[one], right.words[other]);
            leftBest[one] = std::max(leftBest[one], cosine);
            rightBest[other] = std::max(rightBest[other], cosine);
        }
    }
    return {dot(left.whole, right.whole),
            dot(left.distinctive, right.distinctive),
            clauses,
            dot(left.clauses[0], right.clauses[0]),
            dot(leftBest, left.weights),
            dot(rightBest, right.weights)};
}

}  // namespace

std::vector<std::string> wordsToEncode(std::string_view definition) {
    constexpr std::size_t mostWords = 32;
    std::vector<std::string> words;
    for (const std::string_view word : fields(withoutNumbering(definition))) {
        if (words.size() < mostWords) words.emplace_back(word);
    }
    if (words.empty()) words.emplace_back(".");
    return words;
}

void encodeEntries(const Task& task, const Encoder& encoder, const Job& job,
                   const std::function<void(const Entry&, std::span<Matrix>)>& visit) {
    // A few at a time, since the words of two large dictionaries would fill the memory.
    constexpr std::size_t entriesAtOnce = 64;
    const std::size_t last = encoder.architecture().layers;
    for (std::size_t begin = 0; begin < task.entries.size(); begin += entriesAtOnce) {
        job.report("Encoding definitions", begin, task.entries.size());
        const auto entries =
            std::span(task.entries).subspan(begin, std::min(entriesAtOnce, task.entries.size() - begin));
        const std::uint32_t first = entries.front().firstSense;
        std::vector<Passage> passages;
        for (auto sense = first; sense < entries.back().firstSense + entries.back().senses(); ++sense)
            passages.push_back({wordsToEncode(task.definitions[sense])});
        std::vector<Matrix> vectors(passages.size());
        const auto keep = [&](std::size_t index, Encoding encoding) {
            vectors[index] = std::move(encoding.vectors);
        };
        encoder.encode(passages, {last, last}, keep, {.stop = job.stop, .threads = job.threads});
        for (const Entry& entry : entries)
            visit(entry, std::span(vectors).subspan(entry.firstSense - first, entry.senses()));
    }
}

void addEncodedFeatures(const Task& task, const Encoder& encoder, const TermCounts& counts,
                        const std::string& name, FeatureTable& table, const Job& job) {
    std::vector likeness(likenessNames.size(), std::vector<float>(task.pairs.size()));
    encodeEntries(task, encoder, job, [&](const Entry& entry, std::span<Matrix> vectors) {
        std::vector<EncodedSense> senses;
        for (Matrix& words : vectors)
            senses.push_back(
                encodedSense(std::move(words), task.definitions[entry.firstSense + senses.size()], counts));
        setApart(senses);
        for (auto index = entry.firstPair; index < entry.endPair(); ++index) {
            const Pair& pair = task.pairs[index];
            const auto values =
                likenessOf(senses[pair.left - entry.firstSense], senses[pair.right - entry.firstSense]);
            for (std::size_t kind = 0; kind < values.size(); ++kind) likeness[kind][index] = values[kind];
        }
    });
    for (std::size_t kind = 0; kind < likeness.size(); ++kind)
        table.addWithStanding(name + likenessNames[kind], likeness[kind], task, job);
}

}  // namespace wsdg::align
