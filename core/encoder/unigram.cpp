#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>

#include <openssl/evp.h>
#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include "base/error.h"
#include "encoder/tokenizer_kinds.h"

namespace wsdg {
namespace {

std::size_t firstCharacterSize(std::string_view text) {
    return std::min<std::size_t>(text.size(), 1 + U8_COUNT_TRAIL_BYTES(text[0]));
}

/// SentencePiece's normalisation rules: a double-array trie, then the replacements that it points to.
class CharacterMap {
public:
    explicit CharacterMap(const std::string& base64) {
        std::string bytes(base64.size(), '\0');
        const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                         reinterpret_cast<const unsigned char*>(base64.data()),
                                         static_cast<int>(base64.size()));
        std::uint32_t trieSize = 0;
        if (size > 4) std::memcpy(&trieSize, bytes.data(), sizeof trieSize);
        if (trieSize < 4 || trieSize + std::int64_t{4} > size) throw Error("its character map is damaged");
        units_.resize(trieSize / 4);
        std::memcpy(units_.data(), &bytes[4], units_.size() * 4);
        replacements_ = bytes.substr(4 + trieSize);

        UErrorCode status = U_ZERO_ERROR;
        graphemes_.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    }

    /// As Hugging Face applies them: to a whole grapheme if it is short, or else to each character.
    std::string apply(std::string_view text) const {
        constexpr std::size_t shortGrapheme = 6;
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUTextPointer source(
            utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
        const std::unique_ptr<icu::BreakIterator> breaks(graphemes_->clone());
        breaks->setText(source.getAlias(), status);
        std::string result;
        for (int begin = 0, end = 0; (end = breaks->next()) != icu::BreakIterator::DONE; begin = end) {
            std::string_view grapheme = text.substr(begin, end - begin);
            if (const auto whole = grapheme.size() < shortGrapheme ? replacement(grapheme) : std::nullopt) {
                result += *whole;
                continue;
            }
            while (!grapheme.empty()) {
                const std::string_view character = grapheme.substr(0, firstCharacterSize(grapheme));
                result += replacement(character).value_or(character);
                grapheme.remove_prefix(character.size());
            }
        }
        return result;
    }

private:
    /// Of the shortest prefix that has one.
    std::optional<std::string_view> replacement(std::string_view text) const {
        const auto unitAt = [&](std::size_t at) { return at < units_.size() ? units_[at] : 1U << 31; };
        const auto offsetOf = [](std::uint32_t unit) { return unit >> 10 << ((unit & 0x200) >> 6); };
        std::size_t at = offsetOf(units_[0]);
        for (const unsigned char byte : text) {
            const std::uint32_t unit = unitAt(at ^= byte);
            if (byte == 0 || (unit & 0x800000FF) != byte) break;
            at ^= offsetOf(unit);
            if ((unit & 0x100) == 0) continue;
            return replacements_.c_str() +
                   std::min<std::size_t>(unitAt(at) & 0x7FFFFFFF, replacements_.size());
        }
        return std::nullopt;
    }

    std::vector<std::uint32_t> units_;
    std::string replacements_;
    std::unique_ptr<const icu::BreakIterator> graphemes_;
};

class Unigram final : public Tokenizer {
public:
    explicit Unigram(const UnigramRules& rules) : characters_(rules.characterMap), unknown_{rules.unknown} {
        constexpr double unknownPenalty = 10;
        pieces_.reserve(rules.pieces.size());
        for (PieceId id = 0; id < rules.pieces.size(); ++id) {
            const auto& [text, score] = rules.pieces[id];
            // Special pieces have the score 0.
            if (score != 0) pieces_[text] = {id, score};
            longest_ = std::max(longest_, text.size());
            unknown_.score = std::min(unknown_.score, score - unknownPenalty);
        }
    }

    void appendPieces(std::string_view word, std::vector<PieceId>& pieces) const override {
        const std::string text = characters_.apply(word);
        std::string run;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view character = rest.substr(0, firstCharacterSize(rest));
            rest.remove_prefix(character.size());
            const bool isSpace = u_isUWhiteSpace(icu::UnicodeString::fromUTF8(character).char32At(0));
            if (isSpace || character == wordStart) appendRun(std::exchange(run, {}), pieces);
            if (isSpace) continue;
            if (run.empty() && character != wordStart) run = wordStart;
            run += character;
        }
        appendRun(run, pieces);
    }

private:
    static constexpr std::string_view wordStart = "▁";

    struct Piece {
        PieceId id = 0;
        double score = 0;
    };

    /// The likeliest cutting, by Viterbi's algorithm. Unknown characters in a row are one piece.
    void appendRun(std::string_view run, std::vector<PieceId>& pieces) const {
        struct Path {
            double score = -std::numeric_limits<double>::infinity();
            std::size_t from = 0;
            PieceId last = 0;
        };
        std::vector<Path> best(run.size() + 1);
        best[0].score = 0;
        const auto extend = [&](std::size_t from, std::size_t size, Piece piece) {
            const double score = best[from].score + piece.score;
            if (score > best[from + size].score) best[from + size] = {score, from, piece.id};
        };
        for (std::size_t at = 0, step = 0; at < run.size(); at += step) {
            step = firstCharacterSize(run.substr(at));
            if (!pieces_.contains(run.substr(at, step))) extend(at, step, unknown_);
            for (std::size_t size = step; size <= std::min(longest_, run.size() - at); ++size) {
                const auto found = pieces_.find(run.substr(at, size));
                if (found != pieces_.end()) extend(at, size, found->second);
            }
        }
        std::vector<PieceId> backwards;
        for (std::size_t at = run.size(); at > 0; at = best[at].from) {
            const bool isFused = !backwards.empty() && backwards.back() == unknown_.id;
            if (!isFused || best[at].last != unknown_.id) backwards.push_back(best[at].last);
        }
        pieces.insert(pieces.end(), backwards.rbegin(), backwards.rend());
    }

    CharacterMap characters_;
    StringMap<Piece> pieces_;
    Piece unknown_;
    std::size_t longest_ = 0;
};

}  // namespace

std::unique_ptr<Tokenizer> makeTokenizer(const UnigramRules& rules) {
    return std::make_unique<Unigram>(rules);
}

}  // namespace wsdg
