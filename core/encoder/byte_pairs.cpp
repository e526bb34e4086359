#include <array>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_map>

#include <unicode/regex.h>

#include "base/error.h"
#include "encoder/tokenizer_kinds.h"

namespace wsdg {
namespace {

/// GPT-2's scheme: bytes are spelt as printable characters, and neighbours merge in a learnt order.
class BytePairs final : public Tokenizer {
public:
    explicit BytePairs(const BytePairRules& rules) {
        UChar32 spare = 0x100;
        for (UChar32 byte = 0; byte < 0x100; ++byte) {
            const bool isPrintable = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
            std::string piece;
            icu::UnicodeString(isPrintable ? byte : spare++).toUTF8String(piece);
            const auto found = rules.vocabulary.find(piece);
            if (found != rules.vocabulary.end()) bytePieces_[byte] = found->second;
        }
        const auto idOf = [&](const std::string& piece) {
            const auto found = rules.vocabulary.find(piece);
            if (found == rules.vocabulary.end()) throw Error("merges an unknown piece, " + inQuotes(piece));
            return found->second;
        };
        for (const auto& [left, right] : rules.merges) {
            merges_.emplace(pairOf(idOf(left), idOf(right)), Merge{merges_.size(), idOf(left + right)});
        }
        UErrorCode status = U_ZERO_ERROR;
        runs_.reset(icu::RegexPattern::compile(
            uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)", 0, status));
    }

    void appendPieces(std::string_view word, std::vector<PieceId>& pieces) const override {
        if (word.empty()) return;
        auto text = icu::UnicodeString::fromUTF8(word);
        if (!word.starts_with(' ')) text.insert(0, u' ');
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::RegexMatcher> matcher(runs_->matcher(text, status));
        while (matcher->find(status)) {
            std::string run;
            appendRun(matcher->group(status).toUTF8String(run), pieces);
        }
    }

private:
    struct Merge {
        std::size_t rank;
        PieceId result;
    };

    /// One of a run's pieces, in a linked list with an empty one at each end.
    struct Symbol {
        std::optional<PieceId> piece;
        std::size_t previous;
        std::size_t next;
    };

    static std::uint64_t pairOf(PieceId left, PieceId right) { return std::uint64_t{left} << 32 | right; }

    const Merge* mergeAt(const std::vector<Symbol>& symbols, std::size_t at) const {
        if (!symbols[at].piece || !symbols[symbols[at].next].piece) return nullptr;
        const auto found = merges_.find(pairOf(*symbols[at].piece, *symbols[symbols[at].next].piece));
        return found == merges_.end() ? nullptr : &found->second;
    }

    void appendRun(std::string_view run, std::vector<PieceId>& pieces) const {
        std::vector<Symbol> symbols = {{std::nullopt, 0, 1}};
        for (const unsigned char byte : run) {
            if (bytePieces_[byte])
                symbols.push_back({bytePieces_[byte], symbols.size() - 1, symbols.size() + 1});
        }
        symbols.push_back({});

        using RankAndPlace = std::pair<std::size_t, std::size_t>;
        std::priority_queue<RankAndPlace, std::vector<RankAndPlace>, std::greater<>> queue;
        const auto consider = [&](std::size_t at) {
            if (const Merge* merge = mergeAt(symbols, at)) queue.emplace(merge->rank, at);
        };
        for (std::size_t at = 0; at < symbols.size(); ++at) consider(at);
        while (!queue.empty()) {
            const auto [rank, at] = queue.top();
            queue.pop();
            const Merge* merge = mergeAt(symbols, at);
            if (merge == nullptr || merge->rank != rank) continue;
            Symbol& right = symbols[symbols[at].next];
            right.piece.reset();
            symbols[right.next].previous = at;
            symbols[at] = {merge->result, symbols[at].previous, right.next};
            consider(symbols[at].previous);
            consider(at);
        }
        for (const Symbol& symbol : symbols) {
            if (symbol.piece) pieces.push_back(*symbol.piece);
        }
    }

    std::array<std::optional<PieceId>, 0x100> bytePieces_;
    std::unordered_map<std::uint64_t, Merge> merges_;
    std::unique_ptr<const icu::RegexPattern> runs_;
};

}  // namespace

std::unique_ptr<Tokenizer> makeTokenizer(const BytePairRules& rules) {
    return std::make_unique<BytePairs>(rules);
}

}  // namespace wsdg
