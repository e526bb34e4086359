#include "lexicon/illustration.h"

#include <algorithm>
#include <string>

#include "base/strings.h"
#include "lexicon/morphology.h"

namespace wsdg {

std::optional<Illustration> findIllustration(const WordNet& wordNet, SynsetId synset,
                                             std::string_view sentence) {
    // Lemmas and sentences are cut alike, so "mother-in-law" and "o'clock" need no rules of their own.
    constexpr std::string_view separators = " _-'`\".,;:!?()[]/";
    const std::string text = asciiLower(sentence);
    const auto words = fields(text, separators);
    const auto isFormOf = [&](std::string_view word, std::string_view base) {
        return word == base ||
               std::ranges::any_of(baseForms(wordNet, word, wordNet.synsetPos(synset)),
                                   [&](EntryId entry) { return wordNet.lemma(entry) == base; });
    };

    std::optional<Illustration> best;
    std::size_t longest = 0;
    for (const SenseId sense : wordNet.members(synset)) {
        const auto parts = fields(wordNet.lemma(wordNet.entryOf(sense)), separators);
        if (parts.size() <= longest) continue;
        const auto found = std::ranges::search(words, parts, isFormOf);
        if (found.empty()) continue;
        longest = parts.size();
        best = {sense, static_cast<std::size_t>(found.front().data() - text.data()),
                found.back().data() - text.data() + found.back().size()};
    }
    return best;
}

}  // namespace wsdg
