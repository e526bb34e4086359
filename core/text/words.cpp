#include "text/words.h"

#include <algorithm>
#include <string>

#include "base/strings.h"
#include "text/breaks.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

// Those that are also words, such as "sat" and "no", are left out.
constexpr std::string_view abbreviations =
    " mr mrs ms messrs dr prof rev sen gov gen col lt sgt capt st mt ft jr sr inc corp co ltd bros dept ave "
    "blvd"
    " vs etc cf viz al approx vol pp jan feb aug sept oct nov dec calif fla ph.d ";
constexpr std::string_view boundPrefixes =
    " anti bi co counter de e ex extra hyper inter intra macro meta micro mid mini mis multi neo non over "
    "post"
    " pre pro pseudo quasi re semi sub super trans tri ultra un ";
constexpr std::string_view clitics = " 's 'm 'd 'll 're 've ";

bool isAsciiLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

bool isWordLike(std::string_view part) {
    return isAsciiLetter(part[0]) || (part[0] >= '0' && part[0] <= '9') || hasLetter(part);
}

std::string spelt(std::string_view part) {
    return asciiLower(plainSpelling(part));
}

bool isAbbreviation(std::string_view word) {
    if (word.size() == 1) return word != "I" && hasCapital(word);
    const bool isInitials =
        word.size() >= 3 && word[1] == '.' && word[word.size() - 2] == '.' && hasLetter(word);
    return isInitials || isListed(asciiLower(word), abbreviations);
}

// How many bytes at the end of a word are a word of their own.
std::size_t cliticLength(std::string_view word) {
    if (word.size() == 6 && asciiLower(word) == "cannot") return 3;
    if (word.size() == 5 && isListed(asciiLower(word), " gonna wanna gotta ")) return 2;
    for (const std::string_view apostrophe : {"'", "’", "ʼ"}) {
        const std::size_t at = word.rfind(apostrophe);
        if (at == std::string_view::npos || at == 0) continue;
        if (isListed(spelt(word.substr(at)), clitics)) return word.size() - at;
        if (at > 1 && spelt(word.substr(at - 1)) == "n't") return word.size() - at + 1;
    }
    return 0;
}

// Cuts each run of text between spaces, by ICU's rules and then by those of English.
class WordCutter {
public:
    explicit WordCutter(std::string_view text) : text_(text) {}

    std::vector<TextSpan> cut() && {
        for (std::size_t at = 0; at < text_.size();) {
            const auto begin = static_cast<std::uint32_t>(at);
            if (isSpace(nextCodePoint(text_, at))) continue;
            at = endOfRun(at);
            cutRun({begin, static_cast<std::uint32_t>(at)});
        }
        return std::move(words_);
    }

private:
    // A line that is wrapped after a hyphen goes on in the next.
    std::size_t endOfRun(std::size_t end) const {
        for (std::size_t at = end; at < text_.size(); end = at) {
            const char32_t character = nextCodePoint(text_, at);
            const bool isWrap = (character == '\n' || character == '\r') && text_[end - 1] == '-';
            if (isWrap && text_.substr(end, 2) == "\r\n") ++at;
            if (!isWrap && isSpace(character)) break;
        }
        return end;
    }

    void cutRun(TextSpan run) {
        const std::string_view text = run.in(text_);
        if (std::ranges::all_of(text, isAsciiLetter)) return addWord(run);
        if (isListed(text, " -LRB- -RRB- ")) return words_.push_back(run);

        parts_.clear();
        std::uint32_t begin = run.begin;
        for (const std::uint32_t end : wordEnds(text)) {
            if (static_cast<unsigned char>(text_[begin]) > ' ') parts_.push_back({begin, run.begin + end});
            begin = run.begin + end;
        }
        if (isAddress(text)) joinAddress();
        for (std::size_t first = 0; first < parts_.size();) {
            const std::size_t last = lastPartOfWord(first);
            addWord({parts_[first].begin, parts_[last].end});
            first = last + 1;
        }
    }

    static bool isAddress(std::string_view run) {
        const std::size_t at = run.find('@', 1);
        return run.find("://") != run.npos || run.starts_with("www.") || run.find('.', at) < run.size() - 1;
    }

    void joinAddress() {
        const auto isWord = [&](TextSpan span) { return isWordLike(span.in(text_)); };
        const auto first = std::ranges::find_if(parts_, isWord);
        if (first == parts_.end()) return;
        const auto end = std::find_if(parts_.rbegin(), parts_.rend(), isWord).base();
        first->end = (end - 1)->end;
        parts_.erase(first + 1, end);
    }

    std::string_view part(std::size_t index) const {
        return index < parts_.size() ? parts_[index].in(text_) : " ";
    }

    std::size_t lastPartOfWord(std::size_t first) const {
        const std::string_view head = part(first);
        const std::string_view next = part(first + 1);
        if (first + 1 == parts_.size()) return first;
        if (!isWordLike(head)) {
            if (parts_.size() == 2 && isListed(spelt(head) + spelt(next), clitics)) return first + 1;
            std::size_t last = first;
            while (part(last + 1) == head) ++last;
            return last;
        }
        if (next == ".") return isAbbreviation(head) && part(first + 2) != "." ? first + 1 : first;
        if (!isWordLike(part(first + 2))) return first;
        const bool hasPrefix = spelt(next) == "-" && isListed(spelt(head), boundPrefixes);
        const bool isAmpersandName = next == "&" && head.size() <= 2;
        return hasPrefix || isAmpersandName ? first + 2 : first;
    }

    void addWord(TextSpan span) {
        // ICU leaves the underscores of _emphasis_ on the word.
        const std::string_view word = span.in(text_);
        const std::size_t first = word.find_first_not_of('_');
        if (first == std::string_view::npos) return words_.push_back(span);
        const auto begin = static_cast<std::uint32_t>(span.begin + first);
        const auto end = static_cast<std::uint32_t>(span.begin + word.find_last_not_of('_') + 1);
        const auto clitic = static_cast<std::uint32_t>(end - cliticLength(TextSpan{begin, end}.in(text_)));
        for (const std::uint32_t cut : {begin, clitic, end, span.end}) {
            if (cut > span.begin) words_.push_back({span.begin, cut});
            span.begin = cut;
        }
    }

    std::string_view text_;
    std::vector<TextSpan> words_;
    std::vector<TextSpan> parts_;
};

}  // namespace

std::vector<TextSpan> findWords(std::string_view text) {
    return WordCutter(text).cut();
}

bool isListed(std::string_view word, std::string_view list) {
    if (word.empty() || word.size() >= list.size()) return false;
    for (auto at = list.find(word, 1); at < list.size() - word.size(); at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
    }
    return false;
}

}  // namespace wsdg
