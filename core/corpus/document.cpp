#include "corpus/document.h"

#include <algorithm>

namespace wsdg {

std::vector<std::uint32_t> tokensOfTerm(const Term& term) {
    if (term.isSplit) return {term.firstToken, term.lastToken};
    std::vector<std::uint32_t> tokens;
    for (std::uint32_t token = term.firstToken; token <= term.lastToken; ++token) tokens.push_back(token);
    return tokens;
}

std::string_view Document::textOf(const Token& token) const {
    return std::string_view(text).substr(token.begin, token.end - token.begin);
}

std::string_view Document::textOf(const Term& term) const {
    const std::uint32_t begin = tokens[term.firstToken].begin;
    return std::string_view(text).substr(begin, tokens[term.lastToken].end - begin);
}

std::string_view Document::textOfSentence(std::size_t index) const {
    const auto words = sentence(index);
    return words.empty() ? std::string_view() : textOf(Token{words.front().begin, words.back().end});
}

std::size_t Document::sentenceOf(std::uint32_t token) const {
    return std::ranges::upper_bound(sentenceStarts, token) - sentenceStarts.begin() - 1;
}

std::span<const Token> Document::sentence(std::size_t index) const {
    const std::size_t end = index + 1 < sentenceStarts.size() ? sentenceStarts[index + 1] : tokens.size();
    return std::span(tokens).first(end).subspan(sentenceStarts[index]);
}

std::span<const Term> Document::termsOfSentence(std::size_t index) const {
    const auto from = [&](std::size_t token) {
        return std::ranges::lower_bound(terms, token, {}, &Term::firstToken);
    };
    return {from(sentenceStarts[index]), from(sentenceStarts[index] + sentence(index).size())};
}

std::vector<std::uint32_t> Document::playingTerms() const {
    std::vector<std::uint32_t> playing;
    for (std::uint32_t term = 0; term < terms.size(); ++term) {
        if (terms[term].entry) playing.push_back(term);
    }
    return playing;
}

}  // namespace wsdg
