#include "align/spelling.h"

#include <algorithm>
#include <array>
#include <utility>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "base/error.h"
#include "base/strings.h"
#include "text/unicode.h"
#include "text/words.h"

namespace wsdg::align {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

// "bank¹", "¹bank", "bank (1)", "bank_1" and "bank1", but not "MP3" or "catch 22".
std::string_view withoutHomographNumber(std::string_view lemma) {
    for (const std::string_view mark : {"¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "₁", "₂", "₃", "₄"}) {
        if (lemma.size() <= mark.size()) continue;
        if (lemma.ends_with(mark)) return lemma.substr(0, lemma.size() - mark.size());
        if (lemma.starts_with(mark)) return lemma.substr(mark.size());
    }
    std::string_view rest = lemma;
    if (rest.ends_with(')') || rest.ends_with(']')) rest.remove_suffix(1);
    if (rest.size() < 3 || !isDigit(rest.back())) return lemma;
    rest = rest.substr(0, rest.find_last_not_of(" _#^([", rest.size() - 2) + 1);
    const bool endsInSmallLetter = !rest.empty() && (rest.back() >= 'a' || (rest.back() & 0x80) != 0);
    return endsInSmallLetter ? rest : lemma;
}

}  // namespace

std::string tidied(std::string_view text) {
    std::string line = onOneLine(text);
    UErrorCode status = U_ZERO_ERROR;
    const auto* normaliser = icu::Normalizer2::getNFCInstance(status);
    if (normaliser == nullptr) throw Error("ICU", u_errorName(status));
    if (normaliser->isNormalizedUTF8(line, status) != 0) return line;
    std::string composed;
    icu::StringByteSink sink(&composed);
    normaliser->normalizeUTF8(0, line, sink, nullptr, status);
    return composed;
}

std::string headwordKey(std::string_view lemma) {
    const std::string tidy = tidied(lemma);
    std::string key = lowerCase(trimmed(withoutHomographNumber(tidy)));
    std::ranges::replace(key, '_', ' ');
    // An acute that composes with no letter marks stress.
    return replaced(replaced(key, "\u0301", ""), "’", "'");
}

std::optional<std::string_view> knownPos(std::string_view pos) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> spellings = {{
        {"noun",
         " n nn noun nouns propn sb subst substantiv substantive substantivo sustantivo sostantivo nom "
         "nomen nm nf sm sf znw сущ "},
        {"verb", " v vb verb verbs vt vi vtr vintr verbo verbe verbum ww гл глаг "},
        {"adjective", " a j jj adj adjective adjectives adjektiv adjetivo aggettivo agg adjectif bnw прил "},
        {"adverb", " r rb adv adverb adverbs adverbio advérbio avverbio avv adverbe нареч "},
        {"preposition", " prep preposition adp adposition "},
        {"conjunction", " conj conjunction conjuction cconj sconj "},
        {"pronoun", " pron pronoun "},
        {"interjection", " int interj intj interjection excl exclamation "},
        {"numeral", " num numeral number "},
        {"determiner", " det determiner art article "},
        {"particle", " particle "},
        {"affix", " affix prefix pref suffix suff "},
    }};
    if (pos.size() > 32) return std::nullopt;
    const auto words = definitionWords(pos, 4);
    // Alone, "s" may be a substantive or WordNet's satellite adjective.
    if (words.size() > 1 && words[0] == "s") return "noun";
    // "transitive verb" and "n. pl." both name one.
    for (const std::string& word : words) {
        if (word.size() == 1 && words.size() > 1 && word != "n" && word != "v") continue;
        for (const auto& [name, list] : spellings) {
            if (isListed(word, list)) return name;
        }
    }
    return std::nullopt;
}

std::string posKey(std::string_view pos) {
    if (const auto name = knownPos(pos)) return std::string(*name);
    return hasLetter(pos) ? lowerCase(tidied(pos)) : "";
}

std::string_view withoutNumbering(std::string_view definition) {
    std::size_t end = 0;
    for (std::size_t at = 0; at < definition.size();) {
        const std::size_t begin = at;
        if (!isWordCharacter(nextCodePoint(definition, at))) continue;
        for (std::size_t next = at;
             next < definition.size() && isWordCharacter(nextCodePoint(definition, next));)
            at = next;
        const std::string_view word = definition.substr(begin, at - begin);
        const bool isClosed = definition.find_first_of(".)/|", at) == at;
        const bool isLetters = codePointCount(word) == 1 || word.find_first_not_of("IVX") == word.npos;
        const bool isNumber = word.size() <= 2 && std::ranges::all_of(word, isDigit);
        if (!isNumber && !(isLetters && isClosed)) break;
        end = at;
    }
    const std::size_t start = definition.find_first_not_of(" .)/|\\-", end);
    return start == definition.npos ? definition : definition.substr(start);
}

Words definitionWords(std::string_view definition, std::size_t limit) {
    Words words;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= definition.size() && words.size() < limit;) {
        const std::size_t end = at;
        const char32_t character = at < definition.size() ? nextCodePoint(definition, at) : (++at, U' ');
        if (isWordCharacter(character)) continue;
        if (end > begin) words.push_back(lowerCase(definition.substr(begin, end - begin)));
        begin = at;
    }
    return words;
}

}  // namespace wsdg::align
