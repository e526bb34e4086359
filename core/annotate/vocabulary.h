#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "annotate/linear_model.h"
#include "annotate/phrases.h"
#include "base/strings.h"
#include "lexicon/wordnet.h"

namespace wsdg {

/// An entry that a word may stand for.
struct Reading {
    EntryId entry = 0;
    Pos pos = Pos::Noun;
    bool isInflected = false;
    bool hasCapitalisedSense = false;
    std::uint32_t count = 0;  ///< Of all its senses in SemCor.
    int rarity = 0;           ///< Log2 of how much commoner the word's commonest reading is.
    Feature lemma = 0;
};

/// The readings of a lower-case word under every part of speech.
std::vector<Reading> readingsOfWord(const WordNet& wordNet, std::string_view word);

/// How a word may be spelt inside one of WordNet's phrases.
struct Stem {
    std::string words;
    std::optional<Pos> inflectedAs;
    bool opensPhrase = false;
};

/// All that can be known of a word without its context.
struct Word {
    std::string lower;  ///< In plain spelling.
    bool hasLetter = false;
    bool hasCapital = false;
    bool hasSmallLetter = false;
    bool isPictograph = false;
    std::vector<Reading> readings;
    std::vector<Stem> stems;

    Feature form = 0;
    Feature shape = 0;
    Feature lowerShape = 0;
    std::array<Feature, 4> suffixes{};  ///< Of one to four letters.
    Feature prefix = 0;
    std::array<Feature, allPos.size()> asPos{};  ///< Whether and how readily it takes each.
    Feature profile = 0;                         ///< Which parts of speech it takes, and its likeliest.
    Feature likeliest = 0;
};

/// Looks each word up once. For one thread at a time.
class Vocabulary {
public:
    Vocabulary(const WordNet& wordNet, const Phrases& phrases) : wordNet_(wordNet), phrases_(phrases) {}

    /// The word lives as long as this object.
    const Word& operator[](std::string_view text);
    std::size_t size() const { return words_.size(); }
    const WordNet& wordNet() const { return wordNet_; }
    const Phrases& phrases() const { return phrases_; }

private:
    void addStems(Word& word) const;

    const WordNet& wordNet_;
    const Phrases& phrases_;
    StringMap<Word> words_;
};

}  // namespace wsdg
