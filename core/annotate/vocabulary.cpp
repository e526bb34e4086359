#include "annotate/vocabulary.h"

#include <algorithm>
#include <bit>

#include "io/fingerprint.h"
#include "lexicon/morphology.h"
#include "text/unicode.h"
#include "text/words.h"

namespace wsdg {
namespace {

Feature hashOf(std::string_view text) {
    return static_cast<Feature>(stableHash(text));
}

// "Xx" for "Paris", "d.d" for "3.14".
Feature shapeOf(std::string_view word) {
    std::string shape;
    for (const char c : word) {
        char kind = c;
        if (c >= 'A' && c <= 'Z') kind = 'X';
        if ((c >= 'a' && c <= 'z') || (c & 0x80) != 0) kind = 'x';
        if (c >= '0' && c <= '9') kind = 'd';
        if (!shape.ends_with(kind)) shape += kind;
    }
    return hashOf(shape.substr(0, 5));
}

// One spelling for each kind of mark, whoever cut the text into tokens.
std::string usualSpelling(std::string_view text) {
    std::string plain = plainSpelling(text);
    std::erase_if(plain, [](char c) { return c == '\n' || c == '\r'; });
    if (plain == "``" || plain == "''") return "\"";
    if (plain == "`") return "'";
    if (plain == "-LRB-") return "(";
    return plain == "-RRB-" ? ")" : plain;
}

void addReadings(const WordNet& wordNet, std::string_view form, std::vector<Reading>& readings) {
    for (const Pos pos : allPos) {
        for (const EntryId entry : baseForms(wordNet, form, pos)) {
            const std::string_view lemma = wordNet.lemma(entry);
            Reading reading{.entry = entry,
                            .pos = pos,
                            .isInflected = lemma != form,
                            .count = wordNet.entryTagCount(entry),
                            .lemma = hashOf(lemma)};
            for (const SenseId sense : wordNet.senses(entry)) {
                const char initial = wordNet.spelling(sense)[0];
                reading.hasCapitalisedSense |= initial >= 'A' && initial <= 'Z';
            }
            readings.push_back(reading);
        }
    }
}

void describeReadings(Word& word) {
    if (word.readings.empty()) return;
    unsigned forms = 0;
    for (const Reading& reading : word.readings) {
        Feature& asPos = word.asPos[indexOf(reading.pos)];
        asPos = mixed(asPos, reading.isInflected, std::min(reading.rarity, 5), reading.count > 0);
        forms |= 1U << (2 * indexOf(reading.pos) + (reading.isInflected ? 1 : 0));
    }
    const Reading& best = *std::ranges::max_element(word.readings, {}, &Reading::count);
    word.likeliest = mixed(best.pos, best.isInflected ? word.suffixes[0] : 0, best.hasCapitalisedSense);
    word.profile = mixed(forms, word.likeliest);
}

}  // namespace

std::vector<Reading> readingsOfWord(const WordNet& wordNet, std::string_view word) {
    std::vector<Reading> readings;
    addReadings(wordNet, word, readings);
    using Respelling = std::pair<std::string_view, std::string_view>;
    for (const auto& [from, to] :
         {Respelling{" ", "_"}, {"-", ""}, {"-", "_"}, {"_", "-"}, {" ", "-"}, {".", ""}}) {
        if (readings.empty() && word.find(from) != word.npos)
            addReadings(wordNet, replaced(word, from, to), readings);
    }
    std::uint32_t highest = 0;
    for (const Reading& reading : readings) highest = std::max(highest, reading.count);
    for (Reading& reading : readings) {
        const int steps = static_cast<int>(std::bit_width((highest + 1) / (reading.count + 1)));
        reading.rarity = reading.count == highest ? 0 : std::min(steps, 8);
    }
    return readings;
}

const Word& Vocabulary::operator[](std::string_view text) {
    if (const auto known = words_.find(text); known != words_.end()) return known->second;

    const std::string plain = usualSpelling(text);
    Word word{.lower = lowerCase(plain),
              .hasLetter = hasLetter(plain),
              .hasCapital = hasCapital(plain),
              .hasSmallLetter = hasSmallLetter(plain),
              .isPictograph = isPictograph(text)};
    const std::string_view lower = word.lower;
    word.form = hashOf(lower);
    word.shape = shapeOf(plain);
    word.lowerShape = shapeOf(lower);
    word.prefix = hashOf(lower.substr(0, 3));
    for (std::size_t length = 1; length <= word.suffixes.size(); ++length)
        word.suffixes[length - 1] = hashOf(lower.substr(lower.size() - std::min(length, lower.size())));
    if (word.hasLetter) word.readings = readingsOfWord(wordNet_, lower);
    describeReadings(word);
    addStems(word);
    return words_.emplace(text, std::move(word)).first->second;
}

void Vocabulary::addStems(Word& word) const {
    const auto add = [&](std::string_view lemma, std::optional<Pos> inflectedAs) {
        std::string words = Phrases::spell(lemma);
        const bool opensPhrase = phrases_.goesOn(words);
        word.stems.push_back({std::move(words), inflectedAs, opensPhrase});
    };
    add(word.lower, std::nullopt);
    for (const Reading& reading : word.readings) {
        if (reading.isInflected) add(wordNet_.lemma(reading.entry), reading.pos);
    }
    if (isListed(word.lower, " my your his her its our their ")) add("one's", Pos::Verb);
    if (word.lower.ends_with("self") || word.lower.ends_with("selves")) add("oneself", Pos::Verb);
}

}  // namespace wsdg
