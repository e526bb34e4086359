#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "annotate/vocabulary.h"
#include "corpus/document.h"

namespace wsdg {

/// One of the tagger's classes: a universal tag with a Penn Treebank tag, such as "VERB VBD".
struct Tag {
    Tag() = default;
    explicit Tag(std::string_view name);

    std::string universal;
    std::string penn;
    std::optional<Pos> pos;  ///< Of a content word.
    Feature fine = 0;
    Feature coarse = 0;
};

/// How far the tagger was from choosing each part of speech, in a few steps; 0 for the one that it chose.
using Doubts = std::array<std::uint8_t, allPos.size()>;

/// A token as the models see it.
struct Slot {
    const Word* word;
    const Tag* tag;
    std::uint32_t token = 0;  ///< In Document::tokens.
    Feature shape = 0;
    bool hasCapital = false;
    bool isAttached = false;  ///< No space comes before it.
    Doubts doubts{};
};

/// A sentence without its emoji, and without its capitals if it has nothing else.
class Sentence {
public:
    Sentence(const Document& document, std::size_t index, Vocabulary& vocabulary);

    int size() const { return static_cast<int>(slots_.size()); }
    /// Outside the sentence, a slot with no word and no tag.
    const Slot& operator[](int at) const { return at >= 0 && at < size() ? slots_[at] : outside; }
    void setTag(int at, const Tag& tag, Doubts doubts = {}) {
        slots_[at].tag = &tag;
        slots_[at].doubts = doubts;
    }

private:
    static const Slot outside;
    std::vector<Slot> slots_;
};

}  // namespace wsdg
