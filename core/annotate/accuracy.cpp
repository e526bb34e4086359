#include "annotate/accuracy.h"

#include <algorithm>

#include "base/strings.h"

namespace wsdg {

TreebankAccuracy measureOnTreebank(const Annotator& annotator, const Document& treebank, const Job& job) {
    TreebankAccuracy accuracy;
    Document document = treebank;
    for (Token& token : document.tokens) token = {token.begin, token.end};
    annotator.parse(document, job);
    annotator.complete(document, job);
    for (std::size_t index = 0; index < treebank.tokens.size(); ++index) {
        const Token& token = document.tokens[index];
        const Token& right = treebank.tokens[index];
        const bool hasRightLabel = split(token.relation, ':')[0] == split(right.relation, ':')[0];
        ++accuracy.tokens;
        accuracy.tags += token.tag == right.tag ? 1 : 0;
        accuracy.heads += token.head == right.head ? 1 : 0;
        accuracy.labelledHeads += token.head == right.head && hasRightLabel ? 1 : 0;
    }
    return accuracy;
}

std::optional<std::uint32_t> termWithSameSpan(const Document& found, const Document& gold, const Term& term) {
    const std::uint32_t begin = gold.tokens[term.firstToken].begin;
    const auto beginOf = [&](const Term& other) { return found.tokens[other.firstToken].begin; };
    const auto match = std::ranges::lower_bound(found.terms, begin, {}, beginOf);
    if (match == found.terms.end() || beginOf(*match) != begin || found.textOf(*match) != gold.textOf(term))
        return std::nullopt;
    return match - found.terms.begin();
}

}  // namespace wsdg
