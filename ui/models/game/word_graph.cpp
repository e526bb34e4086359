#include "models/game/word_graph.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>

#include "models/game/force_layout.h"

namespace wsdg::ui {
namespace {

using Link = WordGraph::Link;

// Two words are joined once, by the stronger of their two edges.
void addStrongest(std::vector<Link> row, std::size_t count,
                  std::map<std::pair<Player, Player>, Link>& links) {
    count = std::min(count, row.size());
    std::ranges::partial_sort(row, row.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                              &Link::weight);
    for (const Link& link : std::span(row).first(count)) {
        if (link.from == link.to) continue;
        Link& kept = links.try_emplace(std::minmax(link.from, link.to), link).first->second;
        if (link.weight > kept.weight) kept = link;
    }
}

std::vector<Link> linksFrom(const Scene& scene, const WordGraph& graph, std::uint32_t from) {
    const WordGame& wordGame = scene.wordGame();
    const std::vector<Edge> edges = neighbours(wordGame.game, *wordGame.playerOf(graph.nodes[from].term));
    std::vector<Link> row;
    for (std::uint32_t to = 1; to < graph.nodes.size(); ++to) {
        const Player player = *wordGame.playerOf(graph.nodes[to].term);
        const auto edge = std::ranges::lower_bound(edges, player, {}, &Edge::index);
        if (edge != edges.end() && edge->index == player) row.push_back({from, to, edge->value});
    }
    return row;
}

void placeRound(WordGraph& graph, std::vector<Link> spokes) {
    if (spokes.empty()) return;
    const float heaviest = std::ranges::max(spokes, {}, &Link::weight).weight;
    std::ranges::sort(spokes, {}, [&](const Link& spoke) { return graph.nodes[spoke.to].term; });
    for (std::size_t turn = 0; turn < spokes.size(); ++turn) {
        // Clockwise from the bottom, so the words before the middle one tend to be at its left.
        const double angle =
            2 * std::numbers::pi * (static_cast<double>(turn) + 0.5) / static_cast<double>(spokes.size());
        const double radius = 1 - 0.42 * std::max(spokes[turn].weight / heaviest, 0.0F);
        const double tilt = spokes.size() < 3 ? 1 : 0;
        graph.nodes[spokes[turn].to].place =
            radius * QPointF(-std::sin(angle + tilt), std::cos(angle + tilt));
    }
}

// The best-joined use of each lemma, common lemmas and nouns first, and then the other uses.
std::vector<Player> labelOrder(const Scene& scene, PlayerRange players, std::span<const float> strength) {
    const auto termOf = [&](Player index) -> const Term& {
        return scene.document().terms[scene.wordGame().terms[players.begin + index]];
    };
    std::vector<Player> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](Player index) { return strength[index]; });
    std::map<std::string_view, Player> firstUse;
    std::vector<int> claim(order.size());
    for (const Player index : order) {
        claim[firstUse.try_emplace(termOf(index).lemma, index).first->second] +=
            termOf(index).pos == Pos::Noun ? 3 : 2;
    }
    std::ranges::stable_sort(order, std::greater(), [&](Player index) { return claim[index]; });
    return order;
}

}  // namespace

Table WordGraph::toTable() const {
    Table table{.columns = {{"Term"}, {"Word"}, {"Neighbour term"}, {"Neighbour"}, {"Weight", 4}}};
    for (const auto& link : std::views::reverse(links)) {
        const Node& from = nodes[link.from];
        const Node& to = nodes[link.to];
        table.rows.push_back({numberCell(from.term), from.label.toStdString(), numberCell(to.term),
                              to.label.toStdString(), numberCell(link.weight)});
    }
    return table;
}

PlayerRange playersAround(const Scene& scene, Player centre, Player most) {
    const Player all = scene.wordGame().game.layout.players();
    const Player count = std::min(all, most);
    const Player begin = std::min(centre - std::min(centre, count / 2), all - count);
    return {begin, begin + count};
}

WordGraph neighbourhoodGraph(const Scene& scene, std::uint32_t term,
                             std::span<const std::uint32_t> neighbours) {
    WordGraph graph{.nodes = {{term, scene.wordsOf(term)}}};
    for (const std::uint32_t neighbour : neighbours)
        graph.nodes.push_back({neighbour, scene.wordsOf(neighbour)});
    graph.links = linksFrom(scene, graph, 0);
    placeRound(graph, graph.links);

    std::map<std::pair<Player, Player>, Link> between;
    for (std::uint32_t from = 1; from < graph.nodes.size(); ++from)
        addStrongest(linksFrom(scene, graph, from), 2, between);
    for (const auto& entry : between) graph.links.push_back(entry.second);
    std::ranges::stable_sort(graph.links, {}, &Link::weight);
    return graph;
}

WordGraph wholeGraph(const Scene& scene, PlayerRange players, const Job& job) {
    constexpr std::size_t edgesEach = 4;
    std::map<std::pair<Player, Player>, Link> strongest;
    for (Player player = players.begin; player < players.end; ++player) {
        job.throwIfCancelled();
        std::vector<Link> row;
        for (const auto& [neighbour, weight] : neighbours(scene.wordGame().game, player)) {
            if (players.contains(neighbour))
                row.push_back({player - players.begin, neighbour - players.begin, weight});
        }
        addStrongest(std::move(row), edgesEach, strongest);
    }
    std::vector<std::pair<Player, Player>> pairs;
    std::vector<float> strength(players.size());
    for (const auto& [pair, link] : strongest) {
        pairs.push_back(pair);
        for (const Player end : {link.from, link.to}) strength[end] += link.weight;
    }
    const std::vector<QPointF> places = forceLayout(players.size(), pairs, job);

    const std::vector<Player> order = labelOrder(scene, players, strength);
    const auto termOf = [&](Player index) { return scene.wordGame().terms[players.begin + index]; };
    WordGraph graph;
    std::vector<std::uint32_t> nodeOf(order.size());
    for (const Player index : order) {
        nodeOf[index] = graph.nodes.size();
        graph.nodes.push_back({termOf(index), scene.wordsOf(termOf(index)), places[index]});
    }
    for (const auto& [pair, link] : strongest)
        graph.links.push_back({nodeOf[link.from], nodeOf[link.to], link.weight});
    std::ranges::stable_sort(graph.links, {}, &Link::weight);
    return graph;
}

}  // namespace wsdg::ui
