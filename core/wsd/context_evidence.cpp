#include "wsd/context_evidence.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "math/vector_ops.h"

namespace wsdg {

Profile evidenceFor(const WordGame& wordGame, MatrixView contexts, const GlossEvidence& glosses,
                    const Settings& settings, const Job& job) {
    const Layout& layout = wordGame.game.layout;
    std::vector<SenseId> candidates;
    for (Player player = 0; player < layout.players(); ++player) {
        if (layout.count(player) > 1)
            std::ranges::copy(layout.of(player, wordGame.senses), std::back_inserter(candidates));
    }
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    const Matrix senses = glosses.senseRows(candidates, job);

    Profile evidence(layout.strategies());
    for (Player player = 0; player < layout.players(); ++player) {
        if (layout.count(player) == 1) continue;
        for (auto h = layout.first(player); h < layout.first(player + 1); ++h) {
            const auto row = std::ranges::lower_bound(candidates, wordGame.senses[h]) - candidates.begin();
            evidence[h] = static_cast<float>(settings.evidenceWeight) * dot(contexts[player], senses[row]);
        }
    }
    return evidence;
}

std::shared_ptr<const Graph> sameContextGraph(const WordGame& wordGame, MatrixView contexts,
                                              const Settings& settings) {
    constexpr Player reach = 500;
    constexpr float sharpness = 4;
    constexpr float slack = 0.3F;  // Keeps a lone, unlike occurrence from having the whole say.
    // The weight is in log odds, so it is divided by the β that logit dynamics will multiply it by.
    const auto weight = static_cast<float>(settings.sameLemmaWeight / std::max(settings.beta, 1.0));
    const Layout& layout = wordGame.game.layout;
    const auto lemmaOf = [&](Player player) { return wordGame.senses[layout.first(player)]; };
    std::unordered_map<SenseId, std::vector<Player>> occurrences;
    for (Player player = 0; player < layout.players(); ++player)
        occurrences[lemmaOf(player)].push_back(player);

    SparseMatrix weights(layout.players());
    for (Player player = 0; player < layout.players(); ++player) {
        const auto& same = occurrences[lemmaOf(player)];
        std::vector<Edge> edges;
        float total = slack;
        for (auto other = std::ranges::lower_bound(same, player - std::min(player, reach));
             other != same.end() && *other <= player + reach; ++other) {
            if (*other == player) continue;
            edges.push_back({*other, std::exp(sharpness * (dot(contexts[player], contexts[*other]) - 1))});
            total += edges.back().value;
        }
        for (Edge& edge : edges) edge.value *= weight / total;
        weights.appendRow(edges);
    }
    return std::make_shared<SparseGraph>(std::move(weights));
}

}  // namespace wsdg
