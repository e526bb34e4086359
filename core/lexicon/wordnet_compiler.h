#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/job.h"
#include "io/tensor_file.h"
#include "lexicon/pos.h"

namespace wsdg {

/// The WordNet in `folder` as the arrays that class WordNet reads, from the cache if they are there.
TensorFile compiledWordNet(const std::filesystem::path& folder, const Job& job);

/// How those arrays name a word under a part of speech.
inline std::string entryName(std::string_view lemma, Pos pos) {
    return std::string(1, posLetter(pos)).append(lemma);
}

}  // namespace wsdg
