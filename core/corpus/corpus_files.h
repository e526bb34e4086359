#pragma once

#include <filesystem>
#include <optional>

#include "base/job.h"
#include "corpus/document.h"
#include "corpus/key_file.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// NAME.gold.key.txt, for NAME.data.xml.
std::filesystem::path goldKeyBeside(const std::filesystem::path& corpus);

/// Unified XML, or SemCor in NLTK's XML as one file or its zip. Gold senses come from `goldKey`, or else
/// from the key beside the corpus if there is one, or from SemCor's own tags. With `unknown`, keys that
/// WordNet lacks are counted there and skipped.
Corpus readCorpus(const std::filesystem::path& path, const WordNet& wordNet, const Job& job = {},
                  const std::optional<std::filesystem::path>& goldKey = std::nullopt,
                  UnknownKeys* unknown = nullptr);

bool hasGold(const Corpus& corpus);

}  // namespace wsdg
