#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "annotate/annotator.h"

namespace wsdg {

/// How many of a treebank's tokens, punctuation included, get the right answer.
struct TreebankAccuracy {
    std::size_t tokens = 0;
    std::size_t tags = 0;
    std::size_t heads = 0;
    std::size_t labelledHeads = 0;  ///< By the relation without its subtype.
};

/// Tags and parses the treebank's own tokens.
TreebankAccuracy measureOnTreebank(const Annotator& annotator, const Document& treebank, const Job& job);

/// The term of `found` with the same text as `term`, where both documents have the same text.
std::optional<std::uint32_t> termWithSameSpan(const Document& found, const Document& gold, const Term& term);

}  // namespace wsdg
