#pragma once

#include <memory>
#include <string_view>

#include "embed/word_vectors.h"
#include "encoder/encoder.h"

namespace wsdg {

/// Each word as an encoder reads it in its sentence.
class ContextVectors final : public WordVectors {
public:
    /// `layers` is "sum" or "concat" for the last four, "embedding", or one layer's number: from 1, or
    /// from -1 for the last. Throws a UsageError for anything else.
    ContextVectors(std::shared_ptr<const Encoder> encoder, std::string_view layers);

    Matrix rows(const Document& document, std::span<const std::uint32_t> terms,
                const Job& job) const override;

private:
    std::shared_ptr<const Encoder> encoder_;
    Readout wanted_;
};

/// How much each token of a sentence (a row) attends to each (a column): the mean of the last layer's heads.
Encoding sentenceAttention(const Encoder& encoder, const Document& document, std::size_t sentence,
                           const Job& job = {});

/// Adds that attention to `weights`, for each two of `terms` that share a sentence.
void addAttention(const Encoder& encoder, const Document& document, std::span<const std::uint32_t> terms,
                  MatrixSpan weights, const Job& job);

Passage sentencePassage(const Document& document, std::size_t sentence);

/// A term's tokens, counted from the start of its sentence.
std::vector<std::uint32_t> wordsInSentence(const Document& document, const Term& term);

}  // namespace wsdg
