#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/strings.h"
#include "corpus/document.h"
#include "lexicon/wordnet.h"
#include "vectors/npz.h"
#include "wsd/word_game.h"

/// A, Z and the evidence of games, as arrays in an .npz file; docs/vectors.md gives the layout.
namespace wsdg {

/// Adds one game's arrays, with `prefix` before their names. Throws for a game too large to write densely.
void writeGameArrays(NpzWriter& writer, const std::string& prefix, const WordNet& wordNet,
                     const Document& document, const WordGame& wordGame);

/// The arrays of a file, which take the place of those that the settings would make.
class GameArrays {
public:
    /// `wordNet` must outlive this.
    GameArrays(const std::filesystem::path& path, const WordNet& wordNet, const Job& job);

    /// Throws if the file has nothing for this game.
    void applyTo(const Document& document, WordGame& wordGame) const;

private:
    /// The arrays that share a prefix. Those that the file lacks are empty.
    struct Block {
        StringMap<std::uint32_t> players;
        Matrix graph;
        std::unordered_map<SenseId, std::uint32_t> senses;
        Matrix payoffs;
        StringMap<float> evidence;  ///< By player and sense.
    };

    Block readBlock(const NpzFile& file, const std::string& prefix) const;
    std::vector<SenseId> readSenses(const NpzFile& file, const std::string& array) const;
    const Block& blockFor(const Document& document, const std::vector<std::string>& players) const;

    std::string name_;
    const WordNet& wordNet_;
    std::vector<Block> blocks_;
    StringMap<std::vector<std::size_t>> blocksOfPlayer_;
    std::optional<std::size_t> generalBlock_;  // The first that names no players.
};

}  // namespace wsdg
