#include "wsd/game_arrays.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/error.h"
#include "game/table_payoffs.h"
#include "vectors/sense_names.h"
#include "vectors/word_table.h"
#include "wsd/similarity_graph.h"

namespace wsdg {
namespace {

// A player goes by its first token and its lemma, since two terms may start together.
std::vector<std::string> playerKeys(const Document& document, const WordGame& wordGame) {
    const TokenKeys tokens(document);
    std::vector<std::string> keys;
    for (const std::uint32_t term : wordGame.terms)
        keys.push_back(tokens.of(document.tokens[document.terms[term].firstToken]) + ':' +
                       document.terms[term].lemma);
    return keys;
}

std::string evidenceKey(const std::string& player, SenseId sense) {
    return fmt::format("{} {}", player, sense);
}

template <class Map, class Key>
std::uint32_t placeIn(const Map& places, const Key& key) {
    const auto found = places.find(key);
    return found == places.end() ? noRow : found->second;
}

// The rows and columns at these places, with zeros for noRow.
Matrix squareAt(const Matrix& whole, const std::vector<std::uint32_t>& places) {
    Matrix part(places.size(), places.size());
    for (std::size_t row = 0; row < places.size(); ++row) {
        for (std::size_t column = 0; column < places.size() && places[row] != noRow; ++column) {
            if (places[column] != noRow) part[row][column] = whole[places[row]][places[column]];
        }
    }
    return part;
}

Matrix readSquare(const NpzFile& file, const std::string& array, std::size_t size,
                  const std::string& labels) {
    Matrix square = file.numbers(array);
    if (square.rows() == size && square.columns() == size) return square;
    throw Error(file.name(), fmt::format("{} is {} by {}, but {} has {} entries", inQuotes(array),
                                         square.rows(), square.columns(), inQuotes(labels), size));
}

// A game's senses, each once.
struct DistinctSenses {
    explicit DistinctSenses(const std::vector<SenseId>& senses) {
        std::unordered_map<SenseId, std::uint32_t> places;
        for (std::uint32_t strategy = 0; strategy < senses.size(); ++strategy) {
            const auto [place, isNew] = places.try_emplace(senses[strategy], firstStrategies.size());
            if (isNew) firstStrategies.push_back(strategy);
            placeOfStrategy.push_back(place->second);
        }
    }

    std::vector<std::uint32_t> firstStrategies;
    std::vector<std::uint32_t> placeOfStrategy;
};

}  // namespace

void writeGameArrays(NpzWriter& writer, const std::string& prefix, const WordNet& wordNet,
                     const Document& document, const WordGame& wordGame) {
    constexpr std::size_t mostPlayers = 5000;
    const Layout& layout = wordGame.game.layout;
    if (layout.players() > mostPlayers)
        throw Error(document.id,
                    fmt::format("has more than the {} players whose A and Z can be written", mostPlayers));
    const Interaction& interaction = wordGame.game.interactions.front();
    const auto players = playerKeys(document, wordGame);
    Matrix graph(players.size(), players.size());
    std::vector<std::string> strategyPlayers;
    for (Player player = 0; player < layout.players(); ++player) {
        for (const auto& [neighbour, weight] : interaction.graph->edges(player))
            graph[player][neighbour] = weight;
        strategyPlayers.insert(strategyPlayers.end(), layout.count(player), players[player]);
    }
    writer.add(prefix + "players", players);
    writer.add(prefix + "A", graph.view());

    std::vector<std::string> strategySenses;
    for (const SenseId sense : wordGame.senses) strategySenses.emplace_back(wordNet.key(sense));
    const auto strategies = DistinctSenses(wordGame.senses).firstStrategies;
    std::vector<std::string> senses;
    Matrix payoffs = Matrix::uninitialised(strategies.size(), strategies.size());
    for (const std::uint32_t strategy : strategies) {
        std::ranges::transform(strategies, payoffs[senses.size()].begin(),
                               [&](std::uint32_t other) { return interaction.payoffs->at(strategy, other); });
        senses.push_back(strategySenses[strategy]);
    }
    writer.add(prefix + "senses", senses);
    writer.add(prefix + "Z", payoffs.view());

    Profile evidence = wordGame.evidence;
    evidence.resize(layout.strategies());
    writer.add(prefix + "evidence_players", strategyPlayers);
    writer.add(prefix + "evidence_senses", strategySenses);
    writer.add(prefix + "evidence", evidence);
}

GameArrays::GameArrays(const std::filesystem::path& path, const WordNet& wordNet, const Job& job)
    : name_(path.string()), wordNet_(wordNet) {
    const NpzFile file(path, job);
    std::set<std::string> prefixes;
    for (const std::string& array : file.arrayNames()) {
        const std::size_t start = array.rfind('/') + 1;
        const std::string part = array.substr(start);
        if (part == "A" || part == "Z" || part == "evidence") prefixes.insert(array.substr(0, start));
    }
    if (prefixes.empty()) throw Error(name_, "has no array called A, Z or evidence");
    for (const std::string& prefix : prefixes) {
        const std::size_t index = blocks_.size();
        const Block& block = blocks_.emplace_back(readBlock(file, prefix));
        for (const auto& player : block.players) blocksOfPlayer_[player.first].push_back(index);
        if (block.players.empty() && !generalBlock_) generalBlock_ = index;
    }
}

std::vector<SenseId> GameArrays::readSenses(const NpzFile& file, const std::string& array) const {
    std::vector<SenseId> senses;
    for (const std::string& name : file.strings(array)) {
        const auto sense = findSenseByName(wordNet_, name);
        if (!sense)
            throw Error(name_,
                        fmt::format("{} in {} is no sense of WordNet 3.0", inQuotes(name), inQuotes(array)));
        senses.push_back(*sense);
    }
    return senses;
}

GameArrays::Block GameArrays::readBlock(const NpzFile& file, const std::string& prefix) const {
    Block block;
    if (file.contains(prefix + "A") || file.contains(prefix + "players")) {
        const auto players = file.strings(prefix + "players");
        for (std::uint32_t place = 0; place < players.size(); ++place)
            block.players.emplace(players[place], place);
        if (file.contains(prefix + "A"))
            block.graph = readSquare(file, prefix + "A", players.size(), prefix + "players");
    }
    if (file.contains(prefix + "Z")) {
        const auto senses = readSenses(file, prefix + "senses");
        for (std::uint32_t place = 0; place < senses.size(); ++place)
            block.senses.emplace(senses[place], place);
        block.payoffs = readSquare(file, prefix + "Z", senses.size(), prefix + "senses");
    }
    if (!file.contains(prefix + "evidence")) return block;
    const auto players = file.strings(prefix + "evidence_players");
    const auto senses = readSenses(file, prefix + "evidence_senses");
    const Matrix evidence = file.numbers(prefix + "evidence");
    if (players.size() != evidence.size() || senses.size() != evidence.size())
        throw Error(
            name_,
            fmt::format("{0}evidence, {0}evidence_players and {0}evidence_senses differ in length", prefix));
    for (std::size_t index = 0; index < players.size(); ++index) {
        block.evidence[evidenceKey(players[index], senses[index])] = evidence.data()[index];
        block.players.emplace(players[index], noRow);
    }
    return block;
}

// The one with most of the game's players, or else one that names no players.
const GameArrays::Block& GameArrays::blockFor(const Document& document,
                                              const std::vector<std::string>& players) const {
    std::map<std::size_t, std::size_t> playersInBlock;
    for (const std::string& player : players) {
        const auto found = blocksOfPlayer_.find(player);
        if (found == blocksOfPlayer_.end()) continue;
        for (const std::size_t block : found->second) ++playersInBlock[block];
    }
    const auto best =
        std::ranges::max_element(playersInBlock, {}, [](const auto& entry) { return entry.second; });
    if (best != playersInBlock.end()) return blocks_[best->first];
    if (generalBlock_) return blocks_[*generalBlock_];
    throw Error(name_,
                fmt::format("has nothing for the text {}; `wsdg vectors export --games` lists its players",
                            inQuotes(document.id)));
}

void GameArrays::applyTo(const Document& document, WordGame& wordGame) const {
    const auto players = playerKeys(document, wordGame);
    if (players.empty()) return;
    const Block& block = blockFor(document, players);
    Interaction& interaction = wordGame.game.interactions.front();
    if (block.graph.size() > 0) {
        std::vector<std::uint32_t> places;
        for (const std::string& player : players) places.push_back(placeIn(block.players, player));
        interaction.graph = std::make_shared<SparseGraph>(withoutZeros(squareAt(block.graph, places)));
    }
    if (block.payoffs.size() > 0) {
        DistinctSenses distinct(wordGame.senses);
        std::vector<std::uint32_t> places;
        for (const std::uint32_t strategy : distinct.firstStrategies)
            places.push_back(placeIn(block.senses, wordGame.senses[strategy]));
        interaction.payoffs = std::make_shared<TablePayoffs>(squareAt(block.payoffs, places),
                                                             std::move(distinct.placeOfStrategy));
    }
    if (block.evidence.empty()) return;
    wordGame.evidence.clear();
    for (Player player = 0; player < players.size(); ++player) {
        for (const SenseId sense : wordGame.game.layout.of(player, wordGame.senses)) {
            const auto found = block.evidence.find(evidenceKey(players[player], sense));
            wordGame.evidence.push_back(found == block.evidence.end() ? 0 : found->second);
        }
    }
}

}  // namespace wsdg
