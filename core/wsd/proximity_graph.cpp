#include "wsd/proximity_graph.h"

#include <algorithm>

#include "game/decay_graph.h"

namespace wsdg {
namespace {

std::vector<DecayGraph::Member> membersInLine(const Document& document,
                                              std::span<const std::uint32_t> terms) {
    std::vector<DecayGraph::Member> members;
    members.reserve(terms.size());
    for (const std::uint32_t term : terms) {
        members.push_back(
            {.position = document.terms[term].firstToken, .group = *document.terms[term].entry});
    }
    return members;
}

Decay decayOf(double weight, double range) {
    return {static_cast<float>(weight), static_cast<float>(range)};
}

}  // namespace

std::shared_ptr<const Graph> proximityGraph(const WordNet& wordNet, const Document& document,
                                            std::span<const std::uint32_t> terms, const Settings& settings) {
    const std::array posWeights = {1.0, settings.verbWeight, settings.adjectiveWeight, settings.adverbWeight};
    auto members = membersInLine(document, terms);
    for (DecayGraph::Member& member : members) {
        const EntryId entry = member.group;
        const double uses = wordNet.entryTagCount(entry);
        member.influence = static_cast<float>(posWeights[indexOf(wordNet.entryPos(entry))] /
                                              (1 + uses / settings.commonCount));
    }
    const DecayGraph::Shape shape{
        .decays = {decayOf(settings.nearWeight, settings.nearRange), decayOf(1, settings.middleRange),
                   decayOf(settings.farWeight, settings.farRange)},
        .slack = static_cast<float>(settings.halfContext)};
    return std::make_shared<DecayGraph>(std::move(members), shape);
}

std::shared_ptr<const Graph> sameLemmaGraph(const Document& document, std::span<const std::uint32_t> terms,
                                            const Settings& settings) {
    // The weight is in log odds, so it is divided by the β that logit dynamics will multiply it by.
    const DecayGraph::Shape shape{
        .decays = {decayOf(1, settings.farRange)},
        .reach = DecayGraph::Reach::OwnGroup,
        .total = static_cast<float>(settings.sameLemmaWeight / std::max(settings.beta, 1.0)),
        .slack = 0.3F};
    return std::make_shared<DecayGraph>(membersInLine(document, terms), shape);
}

}  // namespace wsdg
