#include "wsd/dependency_graph.h"

#include <algorithm>
#include <array>
#include <vector>

namespace wsdg {
namespace {

constexpr int mostArcs = 3;
constexpr std::size_t longestArc = 50;  // In players. It keeps an endless sentence linear.

// A term's own token, then its head, and so on; -1 above the root.
using Lineage = std::array<int, mostArcs + 1>;

Lineage lineageOf(const Term& term, std::span<const int> heads, int firstToken) {
    const auto headOf = [&](int token) { return token < 0 ? -1 : heads[token - firstToken]; };
    const auto first = static_cast<int>(term.firstToken);
    const auto last = static_cast<int>(term.lastToken);
    // A phrase hangs from the tree by the first of its words whose head is outside it.
    int token = first;
    while (token < last && !term.isSplit && headOf(token) >= first && headOf(token) <= last) ++token;
    Lineage lineage{token};
    for (int step = 1; step <= mostArcs; ++step) lineage[step] = headOf(lineage[step - 1]);
    return lineage;
}

float treeWeight(const Lineage& one, const Lineage& other) {
    for (int up = 0; up <= mostArcs && one[up] >= 0; ++up) {
        const auto down = std::ranges::find(other, one[up]) - other.begin();
        if (up + down <= mostArcs) return 2.0F / static_cast<float>(1 << (up + down));
    }
    return 0;
}

}  // namespace

SparseMatrix dependencyWeights(const Document& document, std::span<const std::uint32_t> terms,
                               const Annotator& annotator) {
    SparseMatrix weights(terms.size());
    const auto sentenceOf = [&](std::size_t player) {
        return document.sentenceOf(document.terms[terms[player]].firstToken);
    };
    for (std::size_t first = 0; first < terms.size(); first = weights.rows()) {
        const std::size_t sentence = sentenceOf(first);
        const auto heads = annotator.heads(document, sentence);
        std::vector<Lineage> lineages;
        for (std::size_t player = first; player < terms.size() && sentenceOf(player) == sentence; ++player)
            lineages.push_back(lineageOf(document.terms[terms[player]], heads,
                                         static_cast<int>(document.sentenceStarts[sentence])));

        for (std::size_t one = 0; one < lineages.size(); ++one) {
            std::vector<SparseEntry> row;
            for (std::size_t other = one - std::min(one, longestArc);
                 other < std::min(lineages.size(), one + longestArc + 1); ++other) {
                const float weight = other == one ? 0 : treeWeight(lineages[one], lineages[other]);
                if (weight > 0) row.push_back({static_cast<std::uint32_t>(first + other), weight});
            }
            weights.appendRow(row);
        }
    }
    return weights;
}

}  // namespace wsdg
