#include "models/game/focus.h"

#include <algorithm>

#include "annotate/correction.h"
#include "bridge/text.h"

namespace wsdg::ui {
namespace {

// By turns, those that sway the word most and those that weigh most, and no lemma more than twice. Taken
// at the end of the game, so that they stay the same while the user moves through it.
std::vector<std::uint32_t> closestTo(const Scene& scene, Player player, const Explanation& atEnd) {
    constexpr std::size_t wanted = 18;
    std::vector<Edge> edges = neighbours(scene.wordGame().game, player);
    std::ranges::stable_sort(edges, std::greater(), &Edge::value);
    const auto entryOf = [&](std::uint32_t term) { return *scene.document().terms[term].entry; };
    std::vector<std::uint32_t> terms;
    const auto add = [&](std::uint32_t term) {
        const bool isNew = std::ranges::count(terms, term) == 0 && term != scene.wordGame().terms[player];
        if (isNew && terms.size() < wanted && std::ranges::count(terms, entryOf(term), entryOf) < 2)
            terms.push_back(term);
    };
    for (std::size_t place = 0; place < edges.size() && terms.size() < wanted; ++place) {
        if (place < atEnd.neighbours.size()) add(atEnd.neighbours[place].term);
        add(scene.wordGame().terms[edges[place].index]);
    }
    return terms;
}

// A word with one sense would make a matrix of one column, and the same word one that says little.
std::optional<std::uint32_t> bestPartner(const Focus& focus) {
    const auto& terms = focus.scene->document().terms;
    const auto found = std::ranges::find_if(focus.closest, [&](std::uint32_t term) {
        const std::size_t senses = focus.scene->shares(term, 0).size();
        return senses > 1 && senses <= 16 && terms[term].entry != terms[*focus.term].entry;
    });
    if (found != focus.closest.end()) return *found;
    if (focus.closest.empty()) return std::nullopt;
    return focus.closest.front();
}

}  // namespace

std::span<const SenseId> Focus::senses() const {
    return player ? scene->wordGame().game.layout.of(*player, scene->wordGame().senses)
                  : std::span<const SenseId>();
}

QString Focus::absence() const {
    if (!term) return "No word plays yet.";
    return "“" + scene->wordsOf(*term) +
           "” doesn’t play: " + qt(whyNoSense(scene->document(), scene->document().terms[*term])) + '.';
}

SharedFocus makeFocus(const FocusRequest& request) {
    const auto focus = std::make_shared<Focus>(Focus{request});
    const Scene& scene = *request.scene;
    if (request.term) focus->player = scene.wordGame().playerOf(*request.term);
    if (!focus->player) return focus;

    focus->why = explain(scene.replay, *focus->player, request.iteration, request.rival);
    const bool isAsAtEnd = request.iteration == scene.lastIteration() && !request.rival;
    focus->closest =
        closestTo(scene, *focus->player,
                  isAsAtEnd ? focus->why : explain(scene.replay, *focus->player, scene.lastIteration()));
    focus->neighbourhood =
        std::make_shared<WordGraph>(neighbourhoodGraph(scene, *request.term, focus->closest));
    if (!request.partner || !scene.wordGame().playerOf(*request.partner))
        focus->partner = bestPartner(*focus);
    return focus;
}

Table influenceTable(const Focus& focus) {
    Table table{.columns = {{"Cause"}, {"Sense"}, {"Margin", 3}}};
    if (!focus.why.rival) return table;
    table.rows.push_back({"(prior)", {}, numberCell(focus.why.priorMargin)});
    table.rows.push_back({"(own evidence)", {}, numberCell(focus.why.evidenceMargin)});
    for (const Influence& neighbour : focus.why.neighbours) {
        table.rows.push_back({focus.scene->wordsOf(neighbour.term).toStdString(),
                              focus.scene->wordNet->name(neighbour.sense), numberCell(neighbour.margin)});
    }
    return table;
}

Table shareTable(const Focus& focus) {
    Table table{.columns = {{"Iteration"}, {"Regret", 4}}};
    for (const SenseId sense : focus.senses())
        table.columns.push_back({focus.scene->wordNet->name(sense), 3});
    for (int iteration = 0; focus.player && iteration <= focus.scene->lastIteration(); ++iteration) {
        table.rows.push_back(
            {numberCell(iteration), numberCell(focus.scene->replay.trajectory[iteration].regret)});
        for (const float share : focus.scene->shares(*focus.term, iteration))
            table.rows.back().push_back(numberCell(share));
    }
    return table;
}

}  // namespace wsdg::ui
