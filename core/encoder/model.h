#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "encoder/model_files.h"
#include "encoder/passage.h"
#include "encoder/tokenizer.h"
#include "encoder/transformer.h"

namespace wsdg {

/// A passage's words, cut into pieces.
struct PassagePieces {
    PassagePieces(const Tokenizer& tokenizer, const Passage& passage);

    /// A piece's weight in the mean of so many `words`, of which its own is one.
    float shareOf(std::size_t piece, std::size_t words = 1) const {
        return 1 / static_cast<float>(words * (starts[wordOf[piece] + 1] - starts[wordOf[piece]]));
    }

    std::vector<PieceId> pieces;
    std::vector<std::uint32_t> wordOf;      ///< By piece.
    std::vector<std::size_t> starts = {0};  ///< Each word's first piece, and then the end.
};

/// A loaded tokenizer and transformer: from words to pieces, through the layers, and back to words.
class Model {
public:
    Model(const ModelFiles& files, Precision precision, const Job& job, const Adapter& adapter = {});

    /// Works on the calling thread. A passage with more pieces than the model takes is read in windows
    /// that overlap, and each piece is taken from the one in which it has the most context.
    std::vector<Encoding> read(std::span<const Passage* const> passages, const Readout& readout,
                               const Job& job) const;

private:
    Architecture shape_;
    std::unique_ptr<const Tokenizer> tokenizer_;
    Transformer transformer_;
};

}  // namespace wsdg
