#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "lexicon/wordnet.h"

namespace wsdg {

/// The word or phrase for whose sake an example sentence is given.
struct Illustration {
    SenseId sense;
    std::size_t begin;  ///< Bytes into the sentence.
    std::size_t end;
};

/// The longest of a synset's members that occurs in `sentence`, inflected or not. Nothing if none does.
std::optional<Illustration> findIllustration(const WordNet& wordNet, SynsetId synset,
                                             std::string_view sentence);

}  // namespace wsdg
