#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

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

/// The last term that starts at or before a byte of the text, if it reaches that byte.
std::optional<std::uint32_t> termAt(const Document& document, std::uint32_t byte);

}  // namespace wsdg
