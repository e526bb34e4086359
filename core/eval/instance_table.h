#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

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

/// Instances in context, with the gold sense and the answer of each system, one row at a time. The
/// systems must have been judged on one corpus.
std::vector<Column> instanceColumns(std::span<const Judgement* const> systems);
std::vector<Cell> instanceRow(std::span<const Judgement* const> systems, std::uint32_t index);

Table instanceTable(std::span<const Judgement* const> systems, const Subset& subset);

}  // namespace wsdg
