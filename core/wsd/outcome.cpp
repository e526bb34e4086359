#include "wsd/outcome.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {

Outcome::Outcome(const WordNet& wordNet, const Document& document) : senseBeforeGame_(document.terms.size()) {
    for (const Term& term : document.terms) {
        const SenseRange senses = term.entry ? wordNet.senses(*term.entry) : SenseRange();
        layout_.addPlayer(senses.size());
        firstSense_.push_back(*senses.begin());
    }
    shares_.resize(layout_.strategies());
}

void Outcome::record(std::uint32_t term, std::span<const float> start, std::span<const float> shares) {
    std::ranges::copy(shares, layout_.of(term, shares_).begin());
    senseBeforeGame_[term] = firstSense_[term] + argmax(start);
}

std::optional<Answer> Outcome::answer(std::uint32_t term) const {
    const auto distribution = shares(term);
    if (distribution.empty()) return std::nullopt;
    const auto best = static_cast<SenseId>(argmax(distribution));
    return Answer{firstSense_[term] + best, distribution[best], senseBeforeGame_[term]};
}

}  // namespace wsdg
