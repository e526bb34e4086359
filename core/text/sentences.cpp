#include "text/sentences.h"

#include <algorithm>
#include <string>

#include "base/strings.h"
#include "text/breaks.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

constexpr std::string_view sentenceOpeners =
    " the a an this that these those there he she it they we i you his her its their our my but however in if"
    " when what ";

std::string_view gapBefore(std::string_view text, std::span<const TextSpan> words, std::size_t word) {
    return TextSpan{words[word - 1].end, words[word].begin}.in(text);
}

bool hasEmptyLine(std::string_view gap) {
    return std::ranges::count(gap, '\n') > 1 || std::ranges::count(gap, '\r') > 1 ||
           gap.find("\u2029") != gap.npos;
}

// ICU ends a sentence at every line break, so it reads a copy that has only those of empty lines.
std::string unwrapped(std::string_view text, std::span<const TextSpan> words) {
    std::string copy(text.size(), ' ');
    for (std::size_t word = 0; word < words.size(); ++word) {
        std::ranges::replace_copy_if(
            words[word].in(text), copy.begin() + words[word].begin,
            [](char c) { return c == '\n' || c == '\r'; }, ' ');
        if (word > 0 && hasEmptyLine(gapBefore(text, words, word))) copy[words[word].begin - 1] = '\n';
    }
    return copy;
}

// Overrules ICU after "Dr." and in «"Why?" he asked».
bool startsSentence(std::string_view text, std::span<const TextSpan> words, std::size_t word) {
    const std::string_view gap = gapBefore(text, words, word);
    if (hasEmptyLine(gap)) return true;
    if (gap.empty() && hasLetter(words[word - 1].in(text))) return false;
    const std::string_view last = words[word - 1].in(text);
    const std::string_view next = words[word].in(text);
    if (next == "''") return false;
    if (last.ends_with('.') && hasLetter(last)) return isListed(asciiLower(next), sentenceOpeners);
    return !isListed(plainSpelling(last), " \" ' '' ) ") || hasCapital(next) || !hasLetter(next);
}

}  // namespace

std::vector<std::uint32_t> findSentences(std::string_view text, std::span<const TextSpan> words) {
    if (words.empty()) return {};
    std::vector<std::uint32_t> starts = {0};
    std::uint32_t word = 0;
    for (const std::uint32_t end : sentenceEnds(unwrapped(text, words))) {
        for (; word < words.size() && words[word].begin < end; ++word) {
            if (word - starts.back() >= longestSentence) starts.push_back(word);
        }
        if (word < words.size() && word > starts.back() && startsSentence(text, words, word))
            starts.push_back(word);
    }
    return starts;
}

}  // namespace wsdg
