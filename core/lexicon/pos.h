#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wsdg {

/// WordNet's parts of speech. Satellites count as adjectives.
enum class Pos : std::uint8_t { Noun, Verb, Adjective, Adverb };

inline constexpr std::array allPos = {Pos::Noun, Pos::Verb, Pos::Adjective, Pos::Adverb};

constexpr int indexOf(Pos pos) {
    return static_cast<int>(pos);
}

constexpr char posLetter(Pos pos) {
    return "nvar"[indexOf(pos)];
}

constexpr std::string_view posName(Pos pos) {
    return std::array{"noun", "verb", "adjective", "adverb"}[indexOf(pos)];
}

/// The Universal Dependencies tag.
constexpr std::string_view posTag(Pos pos) {
    return std::array{"NOUN", "VERB", "ADJ", "ADV"}[indexOf(pos)];
}

/// From a letter (satellites' `s` too), a name or a Universal Dependencies tag, in any letter case.
std::optional<Pos> parsePos(std::string_view text);

}  // namespace wsdg
