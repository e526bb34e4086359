#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "align/dictionary.h"

/// RDF, as N-Triples or Turtle. `name` is for messages.
namespace wsdg::align {

bool isRdf(std::string_view text);

/// The senses of an OntoLex lexicon, whose ids are their IRIs.
Dictionary parseOntoLex(const std::string& text, const std::string& name);

/// Labels the pairs that a file of SKOS links joins, and all others as none.
void labelFromSkos(const std::filesystem::path& links, PairList& pairs);

/// The rows that are labelled as links, in Turtle.
std::string toSkos(const PairList& pairs);

}  // namespace wsdg::align
