#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace wsdg {

using PieceId = std::uint32_t;

/// Cuts words into a model's pieces, as Hugging Face's tokenizers do for text that is already split
/// into words. A word that spells a special piece, such as "[SEP]", is only text. Safe to share.
class Tokenizer {
public:
    virtual ~Tokenizer() = default;

    /// `word` is UTF-8, and may hold spaces.
    virtual void appendPieces(std::string_view word, std::vector<PieceId>& pieces) const = 0;

    /// The pieces that stand before and after each sequence.
    PieceId opening = 0;
    PieceId closing = 0;
};

/// Reads a tokenizer.json of the WordPiece, byte-level BPE or SentencePiece (Unigram) kind.
std::unique_ptr<const Tokenizer> readTokenizer(const std::filesystem::path& path);

}  // namespace wsdg
