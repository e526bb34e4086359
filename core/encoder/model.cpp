#include "encoder/model.h"

#include <algorithm>

#include "math/vector_ops.h"

namespace wsdg {
namespace {

/// A passage on its way through the model.
struct Reading : PassagePieces {
    using PassagePieces::PassagePieces;

    Encoding encoding;  // By word.
};

/// Pieces that are read together. Those from keepBegin to keepEnd are taken from it.
struct PieceWindow {
    Reading* reading;
    std::size_t begin;
    std::size_t end;
    std::size_t keepBegin;
    std::size_t keepEnd;
};

/// Each kept piece has a quarter of a window on both sides, if the passage has.
void appendWindows(Reading& reading, std::size_t size, std::vector<PieceWindow>& windows) {
    const std::size_t count = reading.pieces.size();
    const std::size_t margin = size / 4;
    for (std::size_t kept = 0; kept < count; kept = windows.back().keepEnd) {
        const std::size_t end = std::min(count, std::max(kept, margin) - margin + size);
        windows.push_back(
            {&reading, end - std::min(end, size), end, kept, end == count ? end : end - margin});
    }
}

/// `states` starts at the window's opening piece.
void poolStates(const PieceWindow& window, MatrixView states, std::size_t column) {
    Reading& reading = *window.reading;
    for (std::size_t piece = window.keepBegin; piece < window.keepEnd; ++piece) {
        addScaled(reading.encoding.vectors[reading.wordOf[piece]].subspan(column, states.columns),
                  reading.shareOf(piece), states[1 + piece - window.begin]);
    }
}

void poolAttention(const PieceWindow& window, MatrixView weights) {
    Reading& reading = *window.reading;
    for (std::size_t from = window.keepBegin; from < window.keepEnd; ++from) {
        const std::span row = reading.encoding.attention[reading.wordOf[from]];
        const std::size_t bandStart = reading.encoding.bandStart(reading.wordOf[from]);
        const std::span given = weights[1 + from - window.begin].subspan(1);
        for (std::size_t to = window.begin; to < window.end; ++to) {
            const std::size_t column = reading.wordOf[to] - bandStart;
            if (column < row.size())
                row[column] += reading.shareOf(from) * reading.shareOf(to) * given[to - window.begin];
        }
    }
}

void readWindows(const Transformer& transformer, std::span<const PieceWindow> windows,
                 const PieceBatch& batch, const Readout& readout) {
    std::vector<Matrix> attention;
    const auto pool = [&](std::size_t layer, MatrixView states) {
        if (layer < readout.firstLayer) return;
        const std::size_t column = readout.concatenates ? (layer - readout.firstLayer) * states.columns : 0;
        for (std::size_t i = 0; i < windows.size(); ++i) {
            poolStates(windows[i], states.rowRange(batch.starts[i], batch.starts[i + 1]), column);
        }
    };
    transformer.run(batch, readout.lastLayer, pool, readout.attention ? &attention : nullptr);
    for (std::size_t i = 0; i < attention.size(); ++i) poolAttention(windows[i], attention[i]);
}

Matrix groupMeans(const Passage& passage, const Matrix& words) {
    Matrix means(passage.groups.size(), words.columns());
    for (std::size_t row = 0; row < means.rows(); ++row) {
        const auto& group = passage.groups[row];
        for (const std::uint32_t word : group)
            addScaled(means[row], 1 / static_cast<float>(group.size()), words[word]);
    }
    return means;
}

}  // namespace

PassagePieces::PassagePieces(const Tokenizer& tokenizer, const Passage& passage) {
    for (std::uint32_t word = 0; word < passage.words.size(); ++word) {
        tokenizer.appendPieces(passage.words[word], pieces);
        wordOf.resize(pieces.size(), word);
        starts.push_back(pieces.size());
    }
}

Model::Model(const ModelFiles& files, Precision precision, const Job& job, const Adapter& adapter)
    : shape_(readArchitecture(files.config())),
      tokenizer_(readTokenizer(files.tokenizer())),
      transformer_(shape_, files.weights(), precision, job, adapter) {}

std::vector<Encoding> Model::read(std::span<const Passage* const> passages, const Readout& readout,
                                  const Job& job) const {
    const std::size_t parts = readout.concatenates ? 1 + readout.lastLayer - readout.firstLayer : 1;
    std::vector<Reading> readings;
    readings.reserve(passages.size());  // The windows point at them.
    std::vector<PieceWindow> windows;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        const std::size_t words = passages[i]->words.size();
        readings.emplace_back(*tokenizer_, *passages[i]);
        readings[i].encoding.vectors = Matrix(words, parts * shape_.width);
        if (readout.attention)
            readings[i].encoding.attention = Matrix(words, std::min(words, 2 * shape_.longestSequence));
        appendWindows(readings[i], shape_.longestSequence - 2, windows);
    }

    constexpr std::size_t batchPieces = 768;
    for (std::size_t first = 0, end = 0; first < windows.size(); first = end) {
        job.throwIfCancelled();
        PieceBatch batch;
        for (; end < windows.size() && batch.pieces.size() < batchPieces; ++end) {
            const PieceId* pieces = windows[end].reading->pieces.data();
            batch.pieces.push_back(tokenizer_->opening);
            batch.pieces.insert(batch.pieces.end(), pieces + windows[end].begin, pieces + windows[end].end);
            batch.pieces.push_back(tokenizer_->closing);
            batch.starts.push_back(batch.pieces.size());
        }
        readWindows(transformer_, std::span(windows).subspan(first, end - first), batch, readout);
    }

    std::vector<Encoding> encodings;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        Encoding& encoding = encodings.emplace_back(std::move(readings[i].encoding));
        if (!passages[i]->groups.empty()) encoding.vectors = groupMeans(*passages[i], encoding.vectors);
    }
    return encodings;
}

}  // namespace wsdg
