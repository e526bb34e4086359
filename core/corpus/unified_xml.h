#pragma once

#include <string>
#include <string_view>

#include "base/job.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// The all-words format of Raganato, Camacho-Collados and Navigli (2017). `name` is for messages.
Corpus parseUnifiedXml(std::string_view xml, const std::string& name, const WordNet& wordNet,
                       const Job& job = {});

}  // namespace wsdg
