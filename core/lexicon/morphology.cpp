#include "lexicon/morphology.h"

#include <algorithm>
#include <span>
#include <string>

namespace wsdg {
namespace {

struct Ending {
    std::string_view inflected;
    std::string_view base;
};

std::span<const Ending> endingsOf(Pos pos) {
    static constexpr Ending nouns[] = {{"s", ""},      {"ses", "s"},   {"xes", "x"},   {"zes", "z"},
                                       {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}};
    static constexpr Ending verbs[] = {{"s", ""},  {"ies", "y"}, {"es", ""}, {"ed", "e"},
                                       {"ed", ""}, {"ing", "e"}, {"ing", ""}};
    static constexpr Ending adjectives[] = {{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}};
    if (pos == Pos::Noun) return nouns;
    if (pos == Pos::Verb) return verbs;
    if (pos == Pos::Adjective) return adjectives;
    return {};
}

}  // namespace

std::vector<EntryId> baseForms(const WordNet& wordNet, std::string_view form, Pos pos) {
    std::vector<EntryId> entries;
    const auto add = [&](std::string_view lemma) {
        const auto entry = wordNet.findEntry(lemma, pos);
        if (entry && std::ranges::find(entries, *entry) == entries.end()) entries.push_back(*entry);
    };
    const auto irregular = wordNet.irregularBases(form, pos);
    std::ranges::for_each(irregular, add);
    add(form);
    // The exception lists also name forms that only look inflected, such as "bed" and "gas".
    if (!irregular.empty() || form.size() <= 2 || form.ends_with("ss")) return entries;
    for (const auto& [inflected, base] : endingsOf(pos)) {
        // No shorter stem takes these endings: "lest" is no superlative, and "king" no participle.
        const std::size_t shortestStem = pos == Pos::Adjective ? 3 : 2;
        if (form.ends_with(inflected) && form.size() - inflected.size() + base.size() >= shortestStem)
            add(std::string(form.substr(0, form.size() - inflected.size())).append(base));
    }
    return entries;
}

}  // namespace wsdg
