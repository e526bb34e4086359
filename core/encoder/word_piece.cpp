#include <algorithm>
#include <array>
#include <cctype>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "encoder/tokenizer_kinds.h"

namespace wsdg {
namespace {

bool isChinese(UChar32 c) {
    constexpr std::array<std::pair<UChar32, UChar32>, 6> blocks = {{{0x3400, 0x4DBF},
                                                                    {0x4E00, 0x9FFF},
                                                                    {0xF900, 0xFAFF},
                                                                    {0x20000, 0x2A6DF},
                                                                    {0x2A700, 0x2B81F},
                                                                    {0x2B920, 0x2CEAF}}};
    return (c >= 0x2F800 && c <= 0x2FA1F) ||
           std::ranges::any_of(blocks, [c](auto block) { return c >= block.first && c <= block.second; });
}

/// As of Unicode 8, whose categories Hugging Face uses.
bool isInCategories(UChar32 c, std::uint32_t mask) {
    if (c == 0x166D || c == 0x111C9) return (mask & U_GC_PO_MASK) != 0;
    if (c == 0x1734) return (mask & U_GC_MN_MASK) != 0;
    if (c == 0x1885 || c == 0x1886 || c == 0xA9BD || (U_GET_GC_MASK(c) & mask) == 0) return false;
    UVersionInfo age;
    u_charAge(c, age);
    return age[0] <= 8;
}

bool isDropped(UChar32 c) {
    if (c == '\t' || c == '\n' || c == '\r') return false;
    return c == 0xFFFD || isInCategories(c, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK);
}

bool standsAlone(UChar32 c) {
    return c < 0x80 ? std::ispunct(c) != 0 : isInCategories(c, U_GC_P_MASK);
}

template <class Visit>
void forEachCodePoint(const icu::UnicodeString& text, Visit visit) {
    for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) visit(text.char32At(at));
}

class WordPiece final : public Tokenizer {
public:
    explicit WordPiece(WordPieceRules rules) : rules_(std::move(rules)) {}

    void appendPieces(std::string_view word, std::vector<PieceId>& pieces) const override {
        icu::UnicodeString run;
        const auto flush = [&] {
            appendRun(run, pieces);
            run.remove();
        };
        forEachCodePoint(normalised(word), [&](UChar32 c) {
            if (u_isUWhiteSpace(c) || standsAlone(c)) flush();
            if (!u_isUWhiteSpace(c)) run.append(c);
            if (standsAlone(c)) flush();
        });
        flush();
    }

private:
    icu::UnicodeString normalised(std::string_view word) const {
        icu::UnicodeString text;
        forEachCodePoint(icu::UnicodeString::fromUTF8(word), [&](UChar32 c) {
            if (rules_.splitsChinese && isChinese(c)) {
                text.append(u' ').append(c).append(u' ');
            } else if (!rules_.cleans || !isDropped(c)) {
                text.append(c);
            }
        });
        UErrorCode status = U_ZERO_ERROR;
        if (rules_.stripsAccents) text = icu::Normalizer2::getNFDInstance(status)->normalize(text, status);
        icu::UnicodeString result;
        forEachCodePoint(text, [&](UChar32 c) {
            if (rules_.stripsAccents && isInCategories(c, U_GC_MN_MASK)) return;
            result.append(rules_.lowers ? u_tolower(c) : c);
            // The one capital whose lower case is two characters.
            if (rules_.lowers && c == u'İ') result.append(u'\u0307');
        });
        return result;
    }

    /// Takes the longest piece at each point. A run that can't be covered is one unknown piece.
    void appendRun(const icu::UnicodeString& run, std::vector<PieceId>& pieces) const {
        const std::size_t before = pieces.size();
        std::string text;
        run.toUTF8String(text);
        bool isKnown = static_cast<std::size_t>(run.countChar32()) <= rules_.longestWord;
        for (std::size_t at = 0; isKnown && at < text.size();) {
            const std::size_t prefix = at == 0 ? 0 : rules_.continuation.size();
            std::string piece = rules_.continuation.substr(0, prefix) + text.substr(at);
            while (piece.size() > prefix && !rules_.vocabulary.contains(piece)) piece.pop_back();
            isKnown = piece.size() > prefix;
            if (isKnown) pieces.push_back(rules_.vocabulary.at(piece));
            at += piece.size() - prefix;
        }
        if (isKnown) return;
        pieces.resize(before);
        pieces.push_back(rules_.unknown);
    }

    WordPieceRules rules_;
};

}  // namespace

std::unique_ptr<Tokenizer> makeTokenizer(WordPieceRules rules) {
    return std::make_unique<WordPiece>(std::move(rules));
}

}  // namespace wsdg
