#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/string_table.h"
#include "lexicon/wordnet.h"

/// The many ways in which vector files name WordNet's senses.
namespace wsdg {

/// The sense that a sense key, or a name such as bank.n.02, stands for.
std::optional<SenseId> findSenseByName(const WordNet& wordNet, std::string_view name);

struct SenseMatch {
    std::vector<std::uint32_t> rowOfSense;  ///< noRow for a sense that no key names.
    std::string obstacle;  ///< Why keys that look like senses couldn't be used, with the remedy.
};

/// `keyMap`, if it isn't empty, is a file with a key and its senses or synsets on each line.
SenseMatch matchSenses(const WordNet& wordNet, const StringTable& keys, const std::filesystem::path& keyMap);

}  // namespace wsdg
