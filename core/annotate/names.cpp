#include "annotate/names.h"

#include <algorithm>

#include "text/words.h"

namespace wsdg {
namespace {

bool isProperNoun(const Slot& slot) {
    return slot.tag->universal == "PROPN" && slot.hasCapital;
}

// A title, an initial, or a first name that WordNet lacks.
bool comesBeforeSurname(const Slot& slot) {
    const std::string_view word = slot.word->lower;
    if (!isProperNoun(slot)) return false;
    return slot.word->readings.empty() || (word.size() == 2 && word[1] == '.') ||
           isListed(word, " mr mr. mrs mrs. ms ms. miss dr dr. prof. ");
}

}  // namespace

bool isUnknownName(const Sentence& sentence, int at) {
    const Slot& here = sentence[at];
    const Slot& before = sentence[at - 1];
    if (!isProperNoun(here)) return false;
    if (comesBeforeSurname(before)) return true;
    if (std::ranges::any_of(here.word->readings, &Reading::hasCapitalisedSense)) return false;
    if (isProperNoun(sentence[at + 1])) return false;
    // "The Committee" and "Supreme Being" still mean what their words do.
    return before.word->hasLetter && isListed(before.tag->universal, " ADP VERB AUX CCONJ SCONJ ");
}

}  // namespace wsdg
