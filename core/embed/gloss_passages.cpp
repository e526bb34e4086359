#include "embed/gloss_passages.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>

namespace wsdg {

std::vector<std::uint32_t> appendWords(std::string_view text, Passage& passage) {
    const auto isInWord = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '\'' || c >= 0x80;
    };
    std::vector<std::uint32_t> places;
    while (!text.empty()) {
        const std::size_t length = std::ranges::find_if_not(text, isInWord) - text.begin();
        if (length > 0) places.push_back(passage.words.size());
        const std::string_view token = text.substr(0, std::max<std::size_t>(length, 1));
        if (token != " " && token != "_") passage.words.emplace_back(token);
        text.remove_prefix(token.size());
    }
    return places;
}

Passage synsetPassage(const WordNet& wordNet, SynsetId synset) {
    Passage passage;
    const auto members = wordNet.members(synset);
    for (const SenseId member : members.first(std::min<std::size_t>(members.size(), 4))) {
        appendWords(wordNet.spelling(member), passage);
        passage.words.emplace_back(",");
    }
    passage.words.back() = ":";
    appendWords(wordNet.definition(synset), passage);
    auto& all = passage.groups.emplace_back(passage.words.size());
    std::iota(all.begin(), all.end(), 0);
    return passage;
}

std::vector<SenseId> typicalSenses(const WordNet& wordNet, std::size_t count) {
    std::vector<double> totals;
    double total = 0;
    for (SenseId sense = 0; sense < wordNet.senseCount(); ++sense) {
        totals.push_back(total += std::sqrt(wordNet.tagCount(sense) + 0.001));
    }
    std::vector<SenseId> sample;
    for (std::size_t i = 0; i < count; ++i) {
        const double mark = total * (static_cast<double>(i) + 0.5) / static_cast<double>(count);
        sample.push_back(std::ranges::lower_bound(totals, mark) - totals.begin());
    }
    return sample;
}

}  // namespace wsdg
