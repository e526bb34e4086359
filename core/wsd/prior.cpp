#include "wsd/prior.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "math/vector_ops.h"

namespace wsdg {
namespace {

// Each term's senses, in proportion to `weight`.
template <class Weight>
Profile proportionalTo(const WordNet& wordNet, const Document& document, std::span<const std::uint32_t> terms,
                       Weight weight) {
    Profile profile;
    for (const std::uint32_t term : terms) {
        const SenseRange senses = wordNet.senses(*document.terms[term].entry);
        float total = 0;
        for (const SenseId sense : senses) total += profile.emplace_back(weight(sense));
        for (float& share : std::span(profile).last(senses.size())) share /= total;
    }
    return profile;
}

std::unordered_map<SenseId, float> ownTagCounts(const Document& document) {
    std::unordered_map<SenseId, float> counts;
    if (!document.isInTagCounts) return counts;
    for (const Term& term : document.terms) {
        for (const SenseId sense : term.gold) ++counts[sense];
    }
    return counts;
}

}  // namespace

Prior countsPrior(const WordNet& wordNet, std::function<float(SenseId)> counts, bool includesTagCounts) {
    return [&wordNet, includesTagCounts, counts = std::move(counts)](const Document& document,
                                                                     std::span<const std::uint32_t> terms) {
        const auto own = includesTagCounts ? ownTagCounts(document) : std::unordered_map<SenseId, float>();
        return proportionalTo(wordNet, document, terms, [&](SenseId sense) {
            const auto found = own.find(sense);
            return 1 + std::max(0.0F, counts(sense) - (found == own.end() ? 0 : found->second));
        });
    };
}

Prior withSoftmax(const WordNet& wordNet, Prior prior) {
    return
        [&wordNet, prior = std::move(prior)](const Document& document, std::span<const std::uint32_t> terms) {
            const Profile plain = prior(document, terms);
            auto next = plain.begin();
            return proportionalTo(wordNet, document, terms, [&](SenseId) { return std::exp(*next++); });
        };
}

Prior makePrior(const WordNet& wordNet, const Settings& settings) {
    Prior prior = countsPrior(wordNet, [&wordNet](SenseId sense) { return wordNet.tagCount(sense); });
    if (settings.prior != PriorKind::SemCor) {
        const double ratio = settings.prior == PriorKind::Geometric ? 1 - settings.geometricP : 1;
        prior = [&wordNet, ratio](const Document& document, std::span<const std::uint32_t> terms) {
            return proportionalTo(wordNet, document, terms,
                                  [&](SenseId sense) { return std::pow(ratio, wordNet.rank(sense) - 1); });
        };
    }
    return settings.priorSoftmax ? withSoftmax(wordNet, std::move(prior)) : prior;
}

}  // namespace wsdg
