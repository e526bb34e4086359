#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "encoder/tokenizer.h"

/// The three kinds of tokenizer, from the parts of a tokenizer.json.
namespace wsdg {

struct WordPieceRules {
    StringMap<PieceId> vocabulary;
    PieceId unknown = 0;
    std::string continuation;  ///< Starts each piece but a word's first.
    std::size_t longestWord = 0;
    bool cleans = true;
    bool splitsChinese = true;
    bool stripsAccents = true;
    bool lowers = true;
};

struct BytePairRules {
    StringMap<PieceId> vocabulary;
    std::vector<std::pair<std::string, std::string>> merges;  ///< The first comes first.
};

struct UnigramRules {
    std::vector<std::pair<std::string, double>> pieces;  ///< With their log probabilities, by id.
    PieceId unknown = 0;
    std::string characterMap;  ///< SentencePiece's compiled normalisation rules, in base 64.
};

std::unique_ptr<Tokenizer> makeTokenizer(WordPieceRules rules);
std::unique_ptr<Tokenizer> makeTokenizer(const BytePairRules& rules);
std::unique_ptr<Tokenizer> makeTokenizer(const UnigramRules& rules);

}  // namespace wsdg
