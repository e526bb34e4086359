#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "math/matrix.h"

namespace wsdg {

/// Words that an encoder reads together, such as a sentence or a gloss.
struct Passage {
    std::vector<std::string> words;
    /// Sets of words, each of which gets one vector: its words' mean. With none, each word gets its own.
    std::vector<std::vector<std::uint32_t>> groups;
};

/// What to take from an encoder. A word's vector is the mean of its pieces'.
struct Readout {
    std::size_t firstLayer = 0;  ///< 0 is the embedding.
    std::size_t lastLayer = 0;
    bool concatenates = false;  ///< Lays the layers side by side, instead of summing them.
    bool attention = false;     ///< Of lastLayer.
};

struct Encoding {
    Matrix vectors;  ///< Zero for a word without pieces, and for an empty group.
    /// A row for each word. In a passage of very many words it is a band; read it with attentionTo().
    Matrix attention;

    /// The first word that a word's row of attention covers.
    std::size_t bandStart(std::size_t word) const;
    /// The mean over the heads, and over the pieces of both words.
    float attentionTo(std::size_t from, std::size_t to) const;
};

}  // namespace wsdg
