#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "vectors/user_tables.h"
#include "vectors/word_training.h"
#include "wsd/resources.h"

namespace wsdg {

/// Converts the file, and lists it under its name if that succeeds.
void addVectorFile(Resources& resources, const UserTable& table, const Job& job);

/// A word table of the user's own making.
struct WordRecipe {
    std::string name;
    std::string method;                ///< lsa, word2vec, either with -pos, or retrofitted[:WORDS].
    std::vector<std::string> corpora;  ///< Files, folders or fetched sets, to learn from besides the glosses.
    std::filesystem::path lexicon;     ///< To retrofit to, in WordNet's place.
    TrainingOptions options;
};

/// Builds the table, and lists it under its name.
void buildWordTable(Resources& resources, const WordRecipe& recipe, const Settings& settings, const Job& job);

/// Every token of the corpus, as .npz. With `withVectors`, the settings' word vectors too.
void exportTokens(Resources& resources, const Corpus& corpus, const Settings& settings, bool withVectors,
                  const std::filesystem::path& path, const Job& job);

/// A, Z and the evidence of each of the corpus's games, as .npz.
void exportGames(Resources& resources, const Corpus& corpus, const Settings& settings,
                 const std::filesystem::path& path, const Job& job);

}  // namespace wsdg
