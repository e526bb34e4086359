#pragma once

#include <cstdint>
#include <span>

#include "base/job.h"
#include "corpus/document.h"
#include "math/matrix.h"

namespace wsdg {

/// A source of vectors for words in their text. Safe to share between threads.
class WordVectors {
public:
    virtual ~WordVectors() = default;

    /// One row for each of `terms`, which index document.terms; zero for a word that has no vector.
    virtual Matrix rows(const Document& document, std::span<const std::uint32_t> terms,
                        const Job& job) const = 0;
};

}  // namespace wsdg
