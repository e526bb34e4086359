#include "annotate/sentence.h"

#include <algorithm>
#include <utility>

#include "io/fingerprint.h"

namespace wsdg {
namespace {

const Word noWord;
const Tag noTag;

}  // namespace

const Slot Sentence::outside = {&noWord, &noTag};

Tag::Tag(std::string_view name)
    : universal(name.substr(0, name.find(' '))),
      penn(name.substr(name.find(' ') + 1)),
      fine(static_cast<Feature>(stableHash(name))),
      coarse(static_cast<Feature>(stableHash(universal))) {
    for (const Pos content : allPos) {
        if (universal == posTag(content) && penn != "WRB") pos = content;
    }
    if (universal == "PROPN") pos = Pos::Noun;
}

Sentence::Sentence(const Document& document, std::size_t index, Vocabulary& vocabulary) {
    std::uint32_t number = document.sentenceStarts[index];
    std::uint32_t lastEnd = UINT32_MAX;
    slots_.reserve(document.sentence(index).size());
    for (const Token& token : document.sentence(index)) {
        const Word& word = vocabulary[document.textOf(token)];
        if (!word.isPictograph)
            slots_.push_back({&word, &noTag, number, word.shape, word.hasCapital, token.begin == lastEnd});
        lastEnd = token.end;
        ++number;
    }
    if (std::ranges::any_of(slots_, [](const Slot& slot) { return slot.word->hasSmallLetter; })) return;
    bool isFirst = true;
    for (Slot& slot : slots_) {
        if (!slot.word->hasLetter || slot.word->lower == "i") {
            isFirst = isFirst && !slot.word->hasLetter;
            continue;
        }
        slot.shape = isFirst && slot.word->lower.size() > 1 ? vocabulary["Xx"].shape : slot.word->lowerShape;
        slot.hasCapital = std::exchange(isFirst, false);
    }
}

}  // namespace wsdg
