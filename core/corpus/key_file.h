#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "base/job.h"
#include "base/strings.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// The senses of instances, by instance id: a gold standard or a system's answers.
using Key = StringMap<std::vector<SenseId>>;

/// Counts the tags that a reader skipped because WordNet lacks their sense.
using UnknownKeys = std::atomic<std::size_t>;

/// Lines of an instance id and its senses, each a sense key or an offset such as 02084071-n. Offsets
/// are resolved through the lemmas of `corpus`. Throws on a sense that WordNet lacks.
Key readKey(const std::filesystem::path& path, const WordNet& wordNet, const Corpus& corpus,
            const Job& job = {});

/// Sets Term::gold from such a file. Throws if it speaks of an instance that the corpus lacks. Given
/// `unknown`, it counts the senses that WordNet lacks there, and skips them.
void readGold(const std::filesystem::path& path, const WordNet& wordNet, Corpus& corpus, const Job& job = {},
              UnknownKeys* unknown = nullptr);

/// Sense keys between spaces, as a line of a key file has them.
std::string keysOf(const std::vector<SenseId>& senses, const WordNet& wordNet);

}  // namespace wsdg
