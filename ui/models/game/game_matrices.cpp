#include "models/game/game_matrices.h"

namespace wsdg::ui {
namespace {

std::vector<HeatMapLabel> senseLabels(const Scene& scene, PlayerRange players) {
    const WordGame& wordGame = scene.wordGame();
    std::vector<HeatMapLabel> labels;
    for (auto place = wordGame.game.layout.first(players.begin);
         place < wordGame.game.layout.first(players.end); ++place) {
        const SenseId sense = wordGame.senses[place];
        labels.push_back({scene.nameOf(sense), scene.glossOf(sense), scene.wordNet->rank(sense)});
    }
    return labels;
}

HeatScale scaleOfPayoffs(const Scene& scene) {
    return scene.request.settings.clipPayoffs ? HeatScale::Sequential : HeatScale::Diverging;
}

}  // namespace

HeatMapData pairMatrix(const Scene& scene, Player player, Player partner) {
    const Matrix block = payoffMatrix(scene.wordGame().game, player, partner);
    const auto titleOf = [&](Player which) {
        return "senses of “" + scene.wordsOf(scene.wordGame().terms[which]) + "”";
    };
    return {.rowTitle = titleOf(player),
            .columnTitle = titleOf(partner),
            .valueTitle = "payoff",
            .rows = senseLabels(scene, {player, player + 1}),
            .columns = senseLabels(scene, {partner, partner + 1}),
            .values = {block.data(), block.data() + block.size()},
            .scale = scaleOfPayoffs(scene)};
}

HeatMapData weightMatrix(const Scene& scene, PlayerRange players, const Job& job) {
    HeatMapData data{.rowTitle = "word",
                     .columnTitle = "neighbour",
                     .valueTitle = "weight",
                     .scale = HeatScale::Root,
                     .decimals = 3};
    data.values.resize(std::size_t{players.size()} * players.size());
    for (Player player = players.begin; player < players.end; ++player) {
        job.throwIfCancelled();
        float* row = &data.values[data.rows.size() * players.size()];
        data.rows.push_back({scene.wordsOf(scene.wordGame().terms[player])});
        for (const auto& [neighbour, weight] : neighbours(scene.wordGame().game, player)) {
            if (players.contains(neighbour)) row[neighbour - players.begin] = weight;
        }
    }
    data.columns = data.rows;
    return data;
}

HeatMapData similarityMatrix(const Scene& scene, PlayerRange players, const Job& job) {
    const Game& game = scene.wordGame().game;
    HeatMapData data{.rowTitle = "sense",
                     .columnTitle = "opposing sense",
                     .valueTitle = "payoff",
                     .rows = senseLabels(scene, players),
                     .scale = scaleOfPayoffs(scene)};
    data.columns = data.rows;
    const std::uint32_t first = game.layout.first(players.begin);
    const std::uint32_t end = game.layout.first(players.end);
    for (std::uint32_t row = first; row < end; ++row) {
        job.throwIfCancelled();
        for (std::uint32_t column = first; column < end; ++column) {
            data.values.push_back(game.interactions.front().payoffs->at(row, column));
        }
    }
    return data;
}

}  // namespace wsdg::ui
