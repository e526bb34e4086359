#pragma once

#include "annotate/sentence.h"

namespace wsdg {

/// Whether a word of a tagged sentence is a name that only shares its spelling with something in
/// WordNet, as in "Mr. Baker" or "she works at Apple".
bool isUnknownName(const Sentence& sentence, int at);

}  // namespace wsdg
