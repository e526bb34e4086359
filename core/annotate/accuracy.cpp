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

std::optional<std::uint32_t> termAt(const Document& document, std::uint32_t byte) {
    const auto beginOf = [&](const Term& term) { return document.tokens[term.firstToken].begin; };
    const auto after = std::ranges::upper_bound(document.terms, byte, {}, beginOf);
    if (after == document.terms.begin() || document.tokens[(after - 1)->lastToken].end <= byte)
        return std::nullopt;
    return after - 1 - document.terms.begin();
}

}  // namespace wsdg
