#include "align/overlap.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/parallel.h"

namespace wsdg::align {
namespace {

// A term in one definition.
struct Posting {
    std::uint32_t sense;  // Counted within the entry.
    std::uint32_t next;   // The same term in an earlier sense, or 0.
    float frequency;
    float earliness;
};

struct OverlapSums {
    float cosine = 0;
    float telling = 0;
    float opening = 0;
    float left = 0;
    float right = 0;
};

// Works through an entry's terms one by one, so only senses that share a term ever meet.
class EntryOverlap {
public:
    EntryOverlap(const Task& task, const Entry& entry, std::span<const std::vector<TermUse>> terms,
                 const TermCounts& counts)
        : entry_(entry),
          pairs_(task.pairsOf(entry)),
          isGrid_(std::size_t{entry.lefts} * entry.rights <= 4 * pairs_.size()),
          norms_(entry.senses()),
          sums_(isGrid_ ? std::size_t{entry.lefts} * entry.rights : pairs_.size()),
          kin_(entry.senses()) {
        if (!isGrid_) listPairs();
        index(terms);
        std::erase_if(slots_, [](const auto& slot) { return slot.second == 0; });
        // In a loop of their own, these scattered reads overlap.
        std::vector<float> rarities(slots_.size());
        for (std::size_t at = 0; at < slots_.size(); ++at) rarities[at] = counts.rarity(slots_[at].first);
        for (std::size_t at = 0; at < slots_.size(); ++at) addTerm(slots_[at].second, rarities[at]);
        for (std::size_t at = 0; at < slots_.size(); ++at) {
            if (postings_[slots_[at].second].next != 0) addKinship(slots_[at].second, rarities[at]);
        }
    }

    void write(Overlap& overlap) const {
        const auto ratio = [](float part, float whole) { return whole > 0 ? part / whole : 0; };
        for (std::uint32_t index = entry_.firstPair; index < entry_.endPair(); ++index) {
            const std::uint32_t at = index - entry_.firstPair;
            const std::uint32_t left = pairs_[at].left - entry_.firstSense;
            const std::uint32_t right = pairs_[at].right - entry_.firstSense;
            const OverlapSums& sums =
                sums_[isGrid_ ? std::size_t{left} * entry_.rights + right - entry_.lefts : at];
            const auto cosine = [&](float OverlapSums::* part) {
                return std::sqrt(ratio(sums.*part, std::sqrt(norms_[left].*part * norms_[right].*part)));
            };
            overlap.cosine[index] = cosine(&OverlapSums::cosine);
            overlap.telling[index] = cosine(&OverlapSums::telling);
            overlap.opening[index] = cosine(&OverlapSums::opening);
            overlap.leftCovered[index] = std::sqrt(ratio(sums.left, norms_[left].left));
            overlap.rightCovered[index] = std::sqrt(ratio(sums.right, norms_[right].left));
            overlap.shared[index] = std::log1p(sums.telling);
        }
        for (std::uint32_t sense = 0; sense < entry_.senses(); ++sense) {
            const std::uint32_t side = sense < entry_.lefts ? entry_.lefts : entry_.rights;
            overlap.kinship[entry_.firstSense + sense] =
                std::sqrt(std::max(0.0F, ratio(kin_[sense], static_cast<float>(side - 1))));
        }
    }

private:
    void listPairs() {
        pairsOfLeft_.resize(entry_.lefts);
        postingOf_.resize(entry_.senses());
        for (std::uint32_t at = 0; at < pairs_.size(); ++at)
            pairsOfLeft_[pairs_[at].left - entry_.firstSense].push_back(at);
    }

    void index(std::span<const std::vector<TermUse>> terms) {
        std::size_t uses = 1;
        for (const auto& own : terms) uses += own.size();
        slots_.resize(std::bit_ceil(uses + uses / 2));
        postings_.reserve(uses);
        postings_.push_back({});
        const std::size_t mask = slots_.size() - 1;
        for (std::uint32_t sense = 0; sense < terms.size(); ++sense) {
            for (const TermUse& use : terms[sense]) {
                std::size_t at = use.term & mask;
                while (slots_[at].second != 0 && slots_[at].first != use.term) at = (at + 1) & mask;
                auto& [term, last] = slots_[at];
                if (last == 0 || postings_[last].sense != sense) {
                    postings_.push_back({sense, last, 0, 6 / (6.0F + static_cast<float>(use.word))});
                    last = postings_.size() - 1;
                }
                term = use.term;
                postings_[last].frequency += static_cast<float>(use.weight) / 100;
            }
        }
        for (Posting& posting : postings_) posting.frequency = std::sqrt(posting.frequency);
    }

    void addTerm(std::uint32_t last, float rarity) {
        std::array<float, 2> holders{};
        std::uint32_t lastLeft = 0;
        for (auto at = last; at != 0; at = postings_[at].next) {
            const bool isLeft = postings_[at].sense < entry_.lefts;
            if (isLeft && lastLeft == 0) lastLeft = at;
            ++holders[isLeft ? 0 : 1];
        }
        const float plain = rarity * rarity;
        const float telling = plain / std::sqrt(std::max(holders[0], 1.0F) * std::max(holders[1], 1.0F));
        const auto add = [&](OverlapSums& sums, const Posting& left, const Posting& right) {
            const float both = left.frequency * right.frequency;
            sums.cosine += plain * both;
            sums.telling += telling * both;
            sums.opening += telling * both * left.earliness * right.earliness;
            sums.left += telling * left.frequency * left.earliness;
            sums.right += telling * right.frequency * right.earliness;
        };
        for (auto at = last; at != 0; at = postings_[at].next)
            add(norms_[postings_[at].sense], postings_[at], postings_[at]);
        isGrid_ ? meetInGrid(last, lastLeft, add) : meetInPairs(last, lastLeft, add);
    }

    // A term's postings run from `last` through the right senses, and on from `lastLeft` through the left.
    template <class Add>
    void meetInGrid(std::uint32_t last, std::uint32_t lastLeft, const Add& add) {
        for (auto left = lastLeft; left != 0; left = postings_[left].next) {
            OverlapSums* row = sums_.data() + std::size_t{postings_[left].sense} * entry_.rights;
            for (auto right = last; right != lastLeft; right = postings_[right].next)
                add(row[postings_[right].sense - entry_.lefts], postings_[left], postings_[right]);
        }
    }

    template <class Add>
    void meetInPairs(std::uint32_t last, std::uint32_t lastLeft, const Add& add) {
        for (auto right = last; right != lastLeft; right = postings_[right].next)
            postingOf_[postings_[right].sense] = right;
        for (auto left = lastLeft; left != 0; left = postings_[left].next) {
            for (const std::uint32_t at : pairsOfLeft_[postings_[left].sense]) {
                if (const auto right = postingOf_[pairs_[at].right - entry_.firstSense]; right != 0)
                    add(sums_[at], postings_[left], postings_[right]);
            }
        }
        for (auto right = last; right != lastLeft; right = postings_[right].next)
            postingOf_[postings_[right].sense] = 0;
    }

    void addKinship(std::uint32_t last, float rarity) {
        const auto unit = [&](const Posting& posting) {
            return rarity * posting.frequency / std::sqrt(norms_[posting.sense].cosine);
        };
        const auto sideOf = [&](const Posting& posting) { return posting.sense < entry_.lefts ? 0 : 1; };
        std::array<float, 2> totals{};
        for (auto at = last; at != 0; at = postings_[at].next)
            totals[sideOf(postings_[at])] += unit(postings_[at]);
        for (auto at = last; at != 0; at = postings_[at].next) {
            const float own = unit(postings_[at]);
            kin_[postings_[at].sense] += own * (totals[sideOf(postings_[at])] - own);
        }
    }

    const Entry& entry_;
    std::span<const Pair> pairs_;
    // Dictionaries pair every left sense with every right one, but a file may pair only a few of very many.
    bool isGrid_;
    std::vector<std::vector<std::uint32_t>> pairsOfLeft_;
    std::vector<std::uint32_t> postingOf_;                 // By sense, of the term in hand.
    std::vector<std::pair<TermId, std::uint32_t>> slots_;  // A term and its last posting, by hash.
    std::vector<Posting> postings_;
    std::vector<OverlapSums> norms_;
    std::vector<OverlapSums> sums_;
    std::vector<float> kin_;
};

}  // namespace

Overlap measureOverlap(const Task& task, std::span<const Words> words, TermKind kind,
                       const TermCounts& counts, const WordNet* wordNet, const Job& job) {
    const std::vector<float> zeros(task.pairs.size());
    Overlap overlap{zeros, zeros, zeros, zeros, zeros, zeros, std::vector<float>(words.size())};
    parallelBlocks(task.entries.size(), 16, job, [&](std::size_t begin, std::size_t end) {
        std::vector<std::vector<TermUse>> terms;
        for (const Entry& entry : std::span(task.entries).subspan(begin, end - begin)) {
            if (terms.size() < entry.senses()) terms.resize(entry.senses());
            for (std::uint32_t sense = 0; sense < entry.senses(); ++sense) {
                terms[sense].clear();
                appendTerms(words[entry.firstSense + sense], kind, wordNet, terms[sense]);
            }
            EntryOverlap(task, entry, std::span(terms).first(entry.senses()), counts).write(overlap);
        }
    });
    return overlap;
}

}  // namespace wsdg::align
