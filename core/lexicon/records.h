#pragma once

#include <array>
#include <cstdint>

#include "lexicon/pos.h"

namespace wsdg {

/// Dense indexes from 0. They hold for one WordNet only: store and print sense keys instead.
using SynsetId = std::uint32_t;
using SenseId = std::uint32_t;
/// A lemma under one part of speech.
using EntryId = std::uint32_t;

/// A pointer from one synset to another.
struct Relation {
    SynsetId target;
    std::array<char, 4> symbol;  ///< As in wninput(5), such as "@" for a hypernym; ends in NUL.
};

/// The compiled database. Each list ends in an extra record, which closes the ranges of the last.
namespace record {

struct Entry {
    SenseId firstSense;
    std::uint32_t pos;
};

struct Sense {
    EntryId entry;
    SynsetId synset;
    std::uint32_t tagCount;
};

struct Synset {
    std::uint32_t offset;  ///< Princeton's.
    std::uint32_t firstMember;
    std::uint32_t firstRelation;
    std::uint32_t firstExample;
    std::uint16_t pos;
    std::uint16_t lexicographerFile;
};

}  // namespace record
}  // namespace wsdg
