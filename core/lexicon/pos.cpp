#include "lexicon/pos.h"

#include "base/strings.h"

namespace wsdg {

std::optional<Pos> parsePos(std::string_view text) {
    const std::string name = asciiLower(text);
    if (name == "n" || name == "noun" || name == "propn") return Pos::Noun;
    if (name == "v" || name == "verb") return Pos::Verb;
    if (name == "a" || name == "s" || name == "adj" || name == "adjective") return Pos::Adjective;
    if (name == "r" || name == "adv" || name == "adverb") return Pos::Adverb;
    return std::nullopt;
}

}  // namespace wsdg
