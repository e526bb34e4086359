#include "experiment/shared_matrices.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "experiment/setting_table.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

// A setting is taken to shape a matrix unless it is known not to, so a new one is never overlooked.
std::string matrixKey(std::string key, const Settings& settings,
                      const std::function<bool(const Setting&)>& isIdle) {
    for (const Setting& setting : allSettings()) {
        if (setting.group != "Dynamics" && setting.group != "Prior" && !isIdle(setting))
            key += '\n' + setting.get(settings);
    }
    return key;
}

std::string keyOfA(const Settings& settings) {
    const bool hasOwnWords = settings.graph == GraphKind::Similarity && settings.wordVectors != "sense-mean";
    return matrixKey("A", settings,
                     [&](const Setting& setting) { return hasOwnWords && setting.name == "sense-vectors"; });
}

std::string keyOfZ(const Settings& settings) {
    return matrixKey("Z", settings, [](const Setting& setting) {
        return setting.name == "word-vectors" || setting.group == "Word graph A";
    });
}

}  // namespace

SharedMatrices::SharedMatrices(std::span<const Settings> turns) : turns_(turns), order_(turns.size()) {
    std::map<std::string, std::size_t> firstTurns;
    std::vector<std::size_t> firstWithSameZ;
    for (const Settings& settings : turns) {
        ++shelves_[keyOfA(settings)].turnsLeft;
        ++shelves_[keyOfZ(settings)].turnsLeft;
        firstWithSameZ.push_back(
            firstTurns.try_emplace(keyOfZ(settings), firstWithSameZ.size()).first->second);
    }
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](std::size_t turn) { return firstWithSameZ[turn]; });
}

void SharedMatrices::begin(std::size_t turn, std::size_t senseDimensions) {
    for (Shelf* shelf : {graphs_, payoffs_}) {
        if (shelf != nullptr && shelf->turnsLeft == 0) bytes_ -= std::exchange(*shelf, {}).bytes;
    }
    settings_ = &turns_[turn];
    senseDimensions_ = senseDimensions;
    graphs_ = &shelves_[keyOfA(*settings_)];
    payoffs_ = &shelves_[keyOfZ(*settings_)];
    --graphs_->turnsLeft;
    --payoffs_->turnsLeft;
}

SharedMatrices::Place SharedMatrices::placeOfGame(const Document& document, const WordGame& wordGame) {
    return {&document, wordGame.terms.empty() ? 0 : wordGame.terms.front(), wordGame.terms.size()};
}

Interaction SharedMatrices::find(const Document& document, const WordGame& wordGame) {
    const std::scoped_lock lock(mutex_);
    const auto kept = [&](const Shelf& shelf) {
        const auto found = shelf.games.find(placeOfGame(document, wordGame));
        return found == shelf.games.end() ? Interaction() : found->second;
    };
    return {kept(*graphs_).graph, kept(*payoffs_).payoffs};
}

void SharedMatrices::offer(const Document& document, const WordGame& wordGame,
                           const Interaction& interaction) {
    const Place place = placeOfGame(document, wordGame);
    const std::size_t players = wordGame.terms.size();
    keep(*graphs_, place, {.graph = interaction.graph}, [&] {
        if (settings_->graph == GraphKind::Proximity) return 256 * players;
        std::size_t edges = 0;
        for (Player player = 0; player < players; ++player) edges += interaction.graph->edges(player).size();
        return edges * sizeof(Edge);
    });
    keep(*payoffs_, place, {.payoffs = interaction.payoffs}, [&] {
        const std::size_t senses = std::unordered_set(wordGame.senses.begin(), wordGame.senses.end()).size();
        return senses * (settings_->clipPayoffs ? senses : senseDimensions_) * sizeof(float);
    });
}

void SharedMatrices::keep(Shelf& shelf, const Place& place, const Interaction& part,
                          const std::function<std::size_t()>& size) {
    constexpr std::size_t budget = 2048 * megabyte;
    const std::scoped_lock lock(mutex_);
    if (shelf.turnsLeft == 0 || shelf.games.contains(place)) return;
    const std::size_t bytes = size();
    if (bytes_ + bytes > budget) return;
    shelf.games[place] = part;
    shelf.bytes += bytes;
    bytes_ += bytes;
}

}  // namespace wsdg
