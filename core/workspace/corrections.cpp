#include "workspace/corrections.h"

#include <algorithm>
#include <unordered_map>

namespace wsdg {

std::vector<WordPlace> placesOfTerms(const Document& document) {
    std::vector<WordPlace> places;
    std::unordered_map<std::string_view, std::uint32_t> seen;
    for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index) {
        const std::string_view text = document.textOfSentence(index);
        const WordPlace start(std::string(text), seen[text]++, 0);
        for (const Term& term : document.termsOfSentence(index))
            places.push_back(start.movedTo(document.tokens[term.firstToken].begin -
                                           document.sentence(index).front().begin));
    }
    return places;
}

std::vector<std::uint32_t> leastCertainFirst(const Document& document, const Outcome& outcome) {
    std::vector<std::pair<float, std::uint32_t>> ranked;
    for (std::uint32_t term = 0; term < document.terms.size(); ++term) {
        if (const auto answer = outcome.answer(term)) ranked.emplace_back(answer->probability, term);
    }
    std::ranges::sort(ranked);
    std::vector<std::uint32_t> terms(ranked.size());
    std::ranges::transform(ranked, terms.begin(), [](const auto& pair) { return pair.second; });
    return terms;
}

void applyCorrections(const Corrections& corrections, const WordNet& wordNet, Document& document) {
    if (corrections.empty()) return;
    const auto places = placesOfTerms(document);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto found = corrections.find(places[index]);
        if (found == corrections.end()) continue;
        Term& term = document.terms[index];
        term.gold = {found->second};
        term.entry = wordNet.entryOf(found->second);
        term.lemma = wordNet.lemma(*term.entry);
        term.pos = wordNet.entryPos(*term.entry);
    }
}

}  // namespace wsdg
