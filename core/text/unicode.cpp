#include "text/unicode.h"

#include <algorithm>
#include <cstdint>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "base/error.h"
#include "base/strings.h"

namespace wsdg {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

// Calls visit(code point, its bytes).
template <class Visit>
void forEachCodePoint(std::string_view text, Visit visit) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const auto character = static_cast<UChar32>(nextCodePoint(text, at));
        visit(character, text.substr(start, at - start));
    }
}

bool hasAny(std::string_view text, UProperty property) {
    for (std::size_t at = 0; at < text.size();) {
        if (u_hasBinaryProperty(static_cast<UChar32>(nextCodePoint(text, at)), property) != 0) return true;
    }
    return false;
}

std::string_view plainCharacter(UChar32 character, std::string_view bytes) {
    const auto isAmong = [&](std::u32string_view set) { return set.find(character) != set.npos; };
    if (isAmong(U"‘’‚‛ʼ′")) return "'";
    if (isAmong(U"“”„‟«»")) return "\"";
    if (isAmong(U"–—―")) return "--";
    if (u_hasBinaryProperty(character, UCHAR_DASH) != 0) return "-";
    const auto type = u_charType(character);
    return type == U_NON_SPACING_MARK || type == U_FORMAT_CHAR ? "" : bytes;
}

}  // namespace

std::string plainSpelling(std::string_view word) {
    if (isAscii(word)) return std::string(word);
    UErrorCode status = U_ZERO_ERROR;
    std::string decomposed;
    icu::StringByteSink sink(&decomposed);
    const auto* normaliser = icu::Normalizer2::getNFKDInstance(status);
    if (normaliser != nullptr) normaliser->normalizeUTF8(0, word, sink, nullptr, status);
    if (U_FAILURE(status) != 0) throw Error("ICU", u_errorName(status));

    std::string plain;
    forEachCodePoint(decomposed, [&](UChar32 character, std::string_view bytes) {
        plain += plainCharacter(character, bytes);
    });
    return plain;
}

std::string lowerCase(std::string_view text) {
    if (isAscii(text)) return asciiLower(text);
    std::string lower;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(lower);
}

std::size_t codePointCount(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return !U8_IS_TRAIL(c); });
}

bool hasLetter(std::string_view text) {
    return hasAny(text, UCHAR_ALPHABETIC);
}

bool hasCapital(std::string_view text) {
    return hasAny(text, UCHAR_UPPERCASE);
}

bool hasSmallLetter(std::string_view text) {
    return hasAny(text, UCHAR_LOWERCASE);
}

bool isPictograph(std::string_view text) {
    return hasAny(text, UCHAR_EXTENDED_PICTOGRAPHIC) || hasAny(text, UCHAR_REGIONAL_INDICATOR);
}

char32_t nextCodePoint(std::string_view text, std::size_t& at) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(units, at, text.size(), character);
    return character;
}

bool isSpace(char32_t character) {
    if (character < 0x80) return character <= ' ';
    return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0 || character == U'\u200B' ||
           character == U'\uFEFF';
}

std::string onOneLine(std::string_view text) {
    std::string line;
    bool afterSpace = false;
    forEachCodePoint(text, [&](UChar32 character, std::string_view bytes) {
        if (!isSpace(character)) line.append(afterSpace && !line.empty() ? " " : "").append(bytes);
        afterSpace = isSpace(character);
    });
    return line;
}

}  // namespace wsdg
