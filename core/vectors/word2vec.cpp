#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <utility>

#include "base/parallel.h"
#include "math/simd.h"
#include "math/vector_ops.h"
#include "vectors/word_training.h"

namespace wsdg {
namespace {

struct Pack {
    Float8 lanes;
};

// The output vectors of a context word, and then of five negative samples.
using Targets = std::array<Pack*, 6>;

Pack* packsOf(std::span<float> row) {
    return reinterpret_cast<Pack*>(row.data());
}

// One step of gradient ascent, in two passes over the vectors.
WSDG_SIMD void learnPair(Pack* input, const Targets& all, std::size_t packs, float rate) {
    const Targets targets = all;
    Pack sums[6] = {};
    for (std::size_t pack = 0; pack < packs; ++pack) {
#pragma GCC unroll 6
        for (std::size_t k = 0; k < 6; ++k) sums[k].lanes += input[pack].lanes * targets[k][pack].lanes;
    }
    // e^-x is taken as (1 - x/256)^256, which is near enough for a gradient.
    Float8 odds = {};
#pragma GCC unroll 6
    for (std::size_t k = 0; k < 6; ++k) {
        const Float8 sum = sums[k].lanes;
        const float score = ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
        odds[k] = 1 - std::clamp(score, -8.0F, 8.0F) / 256;
    }
    for (int squaring = 0; squaring < 8; ++squaring) odds *= odds;
    const Float8 steps = rate * (Float8{1} - 1 / (1 + odds));
    for (std::size_t pack = 0; pack < packs; ++pack) {
        const Float8 before = input[pack].lanes;
        Float8 after = before;
#pragma GCC unroll 6
        for (std::size_t k = 0; k < 6; ++k) {
            after += steps[k] * targets[k][pack].lanes;
            targets[k][pack].lanes += steps[k] * before;
        }
        input[pack].lanes = after;
    }
}

// Words are dealt into a few parts, and pairs sorted by their two words' parts. Threads then work on
// blocks of pairs that share no vector, so they need no locks and their timing changes nothing.
class SkipGram {
public:
    SkipGram(const NumberedText& text, std::size_t dimensions)
        : text_(text),
          inputs_(text.words.size(), (dimensions + 7) / 8 * 8),
          outputs_(inputs_.rows(), inputs_.columns()) {
        const float spread = 1 / static_cast<float>(dimensions);
        for (std::uint32_t word = 0; word < text.words.size(); ++word) {
            // The padding starts at zero, and so stays there.
            std::generate_n(inputs_[word].begin(), dimensions, [&] { return (uniform() - 0.5F) * spread; });
            const auto count = static_cast<float>(text.counts[word]);
            const float rarity = subsampling * static_cast<float>(text.tokens.size()) / count;
            keeping_.push_back(std::sqrt(rarity) + rarity);
            auto& noise = noise_[word % parts];
            noise.insert(noise.end(), std::lround(std::pow(count, 0.75F)), word);
        }
    }

    Matrix train(int epochs, const Job& job) && {
        const std::size_t total = epochs * text_.passages();
        // Neighbouring glosses are on one subject, so they are taken in a random order.
        std::vector<std::uint32_t> order(text_.passages());
        for (std::uint32_t index = 0; index < order.size(); ++index)
            order[index] = std::exchange(order[random_() % (index + 1)], index);
        // A small text still gets many rounds, so that the rate falls smoothly.
        const std::size_t pairsPerRound = std::min<std::size_t>(1 << 19, text_.tokens.size());
        for (std::size_t done = 0; done < total;) {
            job.report("Training word2vec", done, total);
            const float rate = firstRate * (1 - static_cast<float>(done) / static_cast<float>(total));
            for (auto& block : blocks_) block.clear();
            for (std::size_t pairs = 0; pairs < pairsPerRound && done < total;)
                pairs += addPairs(text_.passage(order[done++ % order.size()]));
            for (std::size_t shift = 0; shift < parts; ++shift) {
                parallelFor(parts, job, [&](std::size_t part) {
                    const std::size_t block = part * parts + (part + shift) % parts;
                    learn(blocks_[block], rate, done * blocks_.size() + block);
                });
            }
        }
        return std::move(inputs_);
    }

private:
    static constexpr std::size_t parts = 8;
    static constexpr std::size_t window = 10;
    static constexpr std::size_t pairsPerDraw = 16;  // Pairs that share negatives find them in the cache.
    static constexpr float subsampling = 1e-4F;
    static constexpr float firstRate = 0.05F;

    struct Pair {
        std::uint32_t word;
        std::uint32_t context;
    };

    float uniform() { return static_cast<float>(random_() >> 8) * 0x1p-24F; }

    std::size_t addPairs(std::span<const std::uint32_t> passage) {
        kept_.clear();
        for (const std::uint32_t word : passage) {
            if (uniform() < keeping_[word]) kept_.push_back(word);
        }
        std::size_t count = 0;
        for (std::size_t at = 0; at < kept_.size(); ++at) {
            const std::size_t reach = 1 + random_() % window;
            const std::size_t end = std::min(kept_.size(), at + reach + 1);
            for (std::size_t other = at - std::min(at, reach); other < end; ++other) {
                if (other == at) continue;
                blocks_[kept_[at] % parts * parts + kept_[other] % parts].push_back(
                    {kept_[at], kept_[other]});
                ++count;
            }
        }
        return count;
    }

    static void prefetch(std::span<const float> row) {
        for (std::size_t at = 0; at < row.size(); at += 16) __builtin_prefetch(&row[at]);
    }

    void learn(std::span<const Pair> pairs, float rate, std::size_t seed) {
        if (pairs.empty()) return;
        const auto& noise = noise_[pairs.front().context % parts];
        std::mt19937 random(seed);
        Targets targets{};
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const Pair& ahead = pairs[std::min(index + 2, pairs.size() - 1)];
            prefetch(inputs_[ahead.word]);
            prefetch(outputs_[ahead.context]);
            if (index % pairsPerDraw == 0)
                std::ranges::generate(targets,
                                      [&] { return packsOf(outputs_[noise[random() % noise.size()]]); });
            targets[0] = packsOf(outputs_[pairs[index].context]);
            learnPair(packsOf(inputs_[pairs[index].word]), targets, inputs_.columns() / 8, rate);
        }
    }

    const NumberedText& text_;
    std::mt19937 random_;
    Matrix inputs_;
    Matrix outputs_;
    std::vector<float> keeping_;  // The chance that a word's occurrence is used.
    std::array<std::vector<std::uint32_t>, parts> noise_;
    std::array<std::vector<Pair>, parts * parts> blocks_;
    std::vector<std::uint32_t> kept_;
};

}  // namespace

KeyedRows trainWord2Vec(const NumberedText& text, const TrainingOptions& options, const Job& job) {
    Matrix vectors = SkipGram(text, options.dimensions).train(options.epochs, job);
    vectors.keepColumns(options.dimensions);
    // Negative sampling pushes all words one way, which would make every cosine high.
    std::vector<float> mean(vectors.columns());
    for (std::size_t word = 0; word < vectors.rows(); ++word)
        addScaled(mean, static_cast<float>(text.counts[word]) / static_cast<float>(text.tokens.size()),
                  vectors[word]);
    for (std::size_t word = 0; word < vectors.rows(); ++word) addScaled(vectors[word], -1, mean);
    return {text.words, std::move(vectors)};
}

}  // namespace wsdg
