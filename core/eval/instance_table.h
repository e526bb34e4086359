#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "eval/slice.h"
#include "io/table.h"

namespace wsdg {

/// A term amid the words of its sentence.
struct Context {
    std::string before;
    std::string word;
    std::string after;
};

/// Cut, with an ellipsis, at `reach` tokens on either side.
Context contextOf(const Document& document, const Term& term, std::uint32_t reach);

/// Instances in context, with the gold sense and the answers of one system, or of two that were judged on
/// one corpus.
Table instanceTable(std::span<const Judgement* const> systems, const Subset& subset);

}  // namespace wsdg
