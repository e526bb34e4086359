#pragma once

#include <filesystem>
#include <string>

#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// Writes NAME.data.xml in the unified format, and NAME.gold.key.txt beside it. The terms with gold senses
/// become its instances. `path` may be NAME, NAME.xml or NAME.data.xml; the last is returned.
std::filesystem::path writeBenchmark(const Corpus& corpus, const WordNet& wordNet,
                                     const std::filesystem::path& path);

}  // namespace wsdg
