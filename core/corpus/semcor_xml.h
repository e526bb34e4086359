#pragma once

#include <string>
#include <string_view>

#include "corpus/document.h"
#include "corpus/key_file.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// One file of SemCor in NLTK's XML. Words tagged with a sense of WordNet 3.0 become instances.
Document parseSemCorXml(std::string_view xml, const std::string& name, std::string id, const WordNet& wordNet,
                        UnknownKeys* unknown = nullptr);

}  // namespace wsdg
