#include "pairs/sentence_pair.h"

#include <algorithm>

#include <fmt/format.h>

#include "annotate/vocabulary.h"
#include "base/error.h"
#include "base/strings.h"
#include "text/unicode.h"
#include "text/words.h"

namespace wsdg {
namespace {

// The word itself, then each lemma that it may be a form of.
std::vector<std::string> formsOf(const WordNet& wordNet, std::string_view word) {
    std::vector forms = {lowerCase(plainSpelling(word))};
    for (const Reading& reading : readingsOfWord(wordNet, forms.front()))
        forms.emplace_back(wordNet.lemma(reading.entry));
    return forms;
}

// The first byte of the first word of `text` that is `word` or another form of it. Throws if there is none.
std::uint32_t locateWord(const WordNet& wordNet, std::string_view text, std::string_view word) {
    // A phrase is found by its first word.
    const std::string phrase = replaced(word, "_", " ");
    const auto parts = findWords(phrase);
    const auto words = findWords(text);
    for (const std::string& wanted : formsOf(wordNet, parts.empty() ? word : parts.front().in(phrase))) {
        for (const TextSpan& span : words) {
            if (std::ranges::count(formsOf(wordNet, span.in(text)), wanted) > 0) return span.begin;
        }
    }
    throw Error(fmt::format("the word {} is not in {}", inQuotes(word), inQuotes(text)));
}

}  // namespace

std::uint32_t locateIndex(std::string_view text, std::string_view index) {
    const auto words = fields(text);
    const auto number = parseNumber<std::size_t>(trimmed(index));
    if (!number || *number >= words.size()) {
        throw Error(fmt::format("the target index {} is out of range: {} has {} words, counted from 0",
                                inQuotes(index), inQuotes(text), words.size()));
    }
    const std::string_view word = words[*number];
    const auto parts = findWords(word);
    if (parts.empty()) throw Error(fmt::format("the target index {} points at no word", inQuotes(index)));
    const auto first = std::ranges::find_if(parts, [&](TextSpan part) { return hasLetter(part.in(word)); });
    return static_cast<std::uint32_t>(word.data() - text.data()) + (first == parts.end() ? 0 : first->begin);
}

SentencePair typedPair(const WordNet& wordNet, const std::string& first, const std::string& second,
                       std::string_view word) {
    SentencePair pair{.sides = {PairSide{first}, PairSide{second}}, .word = std::string(trimmed(word))};
    for (PairSide& side : pair.sides) {
        if (side.text.size() > pairSideLimit)
            throw Error(fmt::format("a sentence is longer than the limit of {} bytes", pairSideLimit));
        if (!pair.word.empty()) side.target = locateWord(wordNet, side.text, pair.word);
    }
    return pair;
}

}  // namespace wsdg
