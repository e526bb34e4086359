#include "wsd/explanation.h"

#include <algorithm>
#include <cmath>

#include "math/vector_ops.h"

namespace wsdg {
namespace {

// By share, and by payoff among strategies that have died out.
std::size_t runnerUp(std::size_t leader, std::span<const float> shares,
                     const std::vector<Contribution>& parts) {
    std::vector<float> payoffs(shares.size());
    for (const Contribution& part : parts) addScaled(payoffs, 1, part.payoffs);
    std::size_t best = leader == 0 ? 1 : 0;
    for (std::size_t h = best + 1; h < shares.size(); ++h) {
        if (h != leader && std::pair(shares[h], payoffs[h]) > std::pair(shares[best], payoffs[best]))
            best = h;
    }
    return best;
}

}  // namespace

Explanation explain(const Replay& replay, Player player, std::size_t iteration,
                    std::optional<SenseId> rival) {
    const WordGame& wordGame = replay.wordGame;
    const Layout& layout = wordGame.game.layout;
    const Profile& profile = replay.trajectory.at(iteration).profile;
    const auto shares = layout.of(player, profile);
    const auto senses = layout.of(player, wordGame.senses);

    const std::size_t leader = argmax(shares);
    Explanation explanation{.leader = senses[leader], .leaderShare = shares[leader]};
    if (senses.size() == 1) return explanation;

    const auto parts = contributions(wordGame.game, player, profile);
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(senses, rival.value_or(senses[leader])) - senses.begin());
    const std::size_t second =
        chosen == leader || chosen == senses.size() ? runnerUp(leader, shares, parts) : chosen;
    explanation.rival = senses[second];
    explanation.rivalShare = shares[second];

    const auto margin = [&](std::span<const float> values) { return values[leader] - values[second]; };
    if (!wordGame.evidence.empty()) explanation.evidenceMargin = margin(layout.of(player, wordGame.evidence));
    explanation.priorMargin = margin(layout.of(player, wordGame.game.own)) - explanation.evidenceMargin;
    for (const Contribution& part : parts) {
        const SenseId sense =
            layout.of(part.neighbour, wordGame.senses)[argmax(layout.of(part.neighbour, profile))];
        explanation.neighbours.push_back(
            {wordGame.terms[part.neighbour], sense, replay.dynamics->worth(0, margin(part.payoffs))});
    }
    std::ranges::stable_sort(explanation.neighbours, std::greater(),
                             [](const Influence& each) { return std::abs(each.margin); });
    return explanation;
}

}  // namespace wsdg
