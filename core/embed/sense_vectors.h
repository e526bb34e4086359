#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "lexicon/wordnet.h"
#include "math/matrix.h"

namespace wsdg {

/// The vectors of some senses. Senses that have the same vector, such as synonyms, share a row.
struct SenseRows {
    Matrix vectors;                    ///< Of length 1; zero for a sense that has no vector.
    std::vector<std::uint32_t> rowOf;  ///< For each sense that was asked for.
};

/// A source of sense vectors. Safe to share between threads.
class SenseVectors {
public:
    virtual ~SenseVectors() = default;

    virtual std::size_t dimensions() const = 0;
    virtual SenseRows rows(std::span<const SenseId> senses, const Job& job) const = 0;
};

}  // namespace wsdg
