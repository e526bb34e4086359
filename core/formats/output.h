#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/input.h"
#include "wsd/outcome.h"

namespace wsdg {

enum class OutputFormat : std::uint8_t { Table, JsonLines, Tsv, Key, Conllu };

/// What comes once, before all documents.
std::string outputHeader(OutputFormat format);

/// Hands a played document to `write` in pieces, in order. They are made on the job's threads.
void writeSenses(const Record& record, const Outcome& outcome, const WordNet& wordNet, OutputFormat format,
                 const Job& job, const std::function<void(std::string_view)>& write);

/// A term's own words on one line: "gave … up".
std::string wordsOf(const Document& document, const Term& term);

}  // namespace wsdg
