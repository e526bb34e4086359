#include "models/align/link_review.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "align/join.h"
#include "align/ontolex.h"
#include "align/pair_file.h"
#include "io/locations.h"

namespace wsdg::ui {

using align::Label;

AlignInput AlignInput::sample() {
    return {resourcePath("align/pocket.tsv"), resourcePath("align/desk.csv"),
            resourcePath("align/links.ttl")};
}

AlignedInput::AlignedInput(AlignInput source, std::shared_ptr<const align::Model> aligner, const Job& job)
    : input(std::move(source)), model(std::move(aligner)) {
    list = input.pairs.empty() ? align::openAndJoin(input.left, input.right, job)
                               : align::readPairs(input.pairs, align::LabelUse::IfAny);
    if (!input.links.empty()) align::labelFromSkos(input.links, list);
    joinSummary = align::joinSummary(list);
    task = align::makeTask(list);
    alignment = align::alignPairs(*model, task, {}, job);
    firstRowOfPair.resize(task.pairs.size());
    for (auto row = std::ssize(task.rows); row-- > 0;) {
        if (!task.rows[row].isSwapped) firstRowOfPair[task.rows[row].pair] = row;
    }
    const float threshold = model->rule.playsGame() ? model->rule.threshold : 0.5F;
    for (std::uint32_t pair = 0; pair < task.pairs.size(); ++pair) {
        if (alignment.shares[pair] >= threshold / 2) queue.push_back(pair);
    }
    std::ranges::stable_sort(
        queue, {}, [&](std::uint32_t pair) { return std::abs(alignment.shares[pair] - threshold); });
}

const EntryScene::Link* EntryScene::find(int left, int right) const {
    const auto found = std::ranges::find_if(
        links, [&](const Link& link) { return link.left == left && link.right == right; });
    return found == links.end() ? nullptr : &*found;
}

const EntryScene::Link& EntryScene::linkOf(std::uint32_t pair) const {
    return *std::ranges::find(links, pair, &Link::pair);
}

std::vector<std::uint32_t> LinkReview::listed() const {
    std::vector<std::uint32_t> pairs = aligned->queue;
    std::vector<bool> isQueued(decided.size());
    for (const std::uint32_t pair : pairs) isQueued[pair] = true;
    for (std::uint32_t pair = 0; pair < decided.size(); ++pair) {
        if (decided[pair] && !isQueued[pair]) pairs.push_back(pair);
    }
    return pairs;
}

std::vector<Cell> LinkReview::cellsOf(std::uint32_t pair) const {
    const auto& [features, probabilities, shares, labels] = aligned->alignment;
    const std::string relation(labelName(align::likeliestRelation(probabilities[pair])));
    std::string decision;
    if (decided[pair])
        decision =
            decided[pair] == Label::None ? "✗ rejected" : fmt::format("✓ {}", labelName(*decided[pair]));
    return {aligned->task.entries[aligned->task.pairs[pair].entry].lemma,
            labels[pair] == Label::None ? "(" + relation + ")" : relation, numberCell(shares[pair]),
            decision};
}

Table LinkReview::tableOf(std::span<const std::uint32_t> pairs) const {
    Table table{{{"Lemma"}, {"Link"}, {"Share", 2}, {"Decision"}}};
    for (const std::uint32_t pair : pairs) table.rows.push_back(cellsOf(pair));
    return table;
}

Label LinkReview::relationOf(std::uint32_t pair) const {
    return decided[pair].value_or(Label::None) != Label::None
               ? *decided[pair]
               : align::likeliestRelation(aligned->alignment.probabilities[pair]);
}

EntryScene LinkReview::sceneOf(std::uint32_t entry) const {
    const align::Entry& whole = aligned->task.entries[entry];
    align::Task own = aligned->task.part(entry, entry + 1);
    for (std::uint32_t at = 0; at < whole.pairs; ++at) own.pairs[at].label = decided[whole.firstPair + at];
    const MatrixView probabilities =
        aligned->alignment.probabilities.view().rowRange(whole.firstPair, whole.endPair());
    const align::LinkRule& rule = aligned->model->rule;
    Trajectory trajectory;
    align::playLinkGame(align::makeLinkGame(own, probabilities, rule, true), rule, {},
                        recordInto(trajectory));
    std::vector<std::vector<float>> steps;
    for (const Snapshot& snapshot : trajectory) steps.push_back(align::linkShares(snapshot.profile));

    std::vector<std::uint32_t> order(whole.pairs);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::uint32_t at) { return aligned->firstRowOfPair[whole.firstPair + at]; });
    EntryScene scene{whole.pos.empty() ? whole.lemma : whole.lemma + " · " + whole.pos};
    std::map<std::uint32_t, int> places;
    const auto placeOfSense = [&](std::uint32_t sense, std::vector<std::string>& side) {
        const auto [place, isNew] = places.try_emplace(sense, side.size());
        if (isNew) side.push_back(own.definitions[sense]);
        return place->second;
    };
    for (const std::uint32_t at : order) {
        const align::Pair& pair = own.pairs[at];
        const Label label =
            pair.label.value_or(align::chosenLabel(probabilities[at], steps.back()[at], rule));
        scene.links.push_back({whole.firstPair + at, placeOfSense(pair.left, scene.lefts),
                               placeOfSense(pair.right, scene.rights), relationOf(whole.firstPair + at),
                               label != Label::None, pair.label.has_value()});
        for (const auto& shares : steps) scene.links.back().shares.push_back(shares[at]);
    }
    return scene;
}

align::Task LinkReview::labelledTask() const {
    align::Task task = aligned->task;
    align::applyDecisions(decided, task);
    return task;
}

align::Answers LinkReview::answers(bool acceptedOnly) const {
    align::Alignment reviewed{.shares = aligned->alignment.shares, .labels = aligned->alignment.labels};
    for (std::size_t pair = 0; pair < decided.size(); ++pair) {
        reviewed.labels[pair] = decided[pair].value_or(acceptedOnly ? Label::None : reviewed.labels[pair]);
        if (decided[pair]) reviewed.shares[pair] = decided[pair] == Label::None ? 0 : 1;
    }
    align::Answers answers = align::answersOf(aligned->list, aligned->task, reviewed);
    if (acceptedOnly) answers.keepLinks();
    return answers;
}

}  // namespace wsdg::ui
