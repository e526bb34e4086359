#pragma once

#include <string>

#include "input/input.h"
#include "wsd/outcome.h"

namespace wsdg {

/// A document with each term's sense in the last field of its first word. If it came as CoNLL-U, its
/// lines are otherwise kept as they were.
std::string toConllu(const Record& record, const Outcome& outcome, const WordNet& wordNet);

}  // namespace wsdg
