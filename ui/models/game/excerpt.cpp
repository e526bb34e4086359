#include "models/game/excerpt.h"

#include <algorithm>

#include "bridge/text.h"

namespace wsdg::ui {
namespace {

// The start of the first sentence from `byte` on or, within an endless sentence, of the first token.
std::size_t partStartFrom(const Document& document, std::size_t byte) {
    if (byte == 0) return 0;
    const auto startOf = [&](std::uint32_t token) { return std::size_t{document.tokens[token].begin}; };
    const auto sentence = std::ranges::lower_bound(document.sentenceStarts, byte, {}, startOf);
    if (sentence != document.sentenceStarts.end() && startOf(*sentence) < byte + Excerpt::usualBytes / 4) {
        return startOf(*sentence);
    }
    const auto token = std::ranges::lower_bound(document.tokens, byte, {}, &Token::begin);
    return token == document.tokens.end() ? document.text.size() : token->begin;
}

}  // namespace

Excerpt::Excerpt(const Document& document, std::size_t byte) : text_(document.text), end_(text_.size()) {
    const std::size_t parts = text_.size() / usualBytes;  // The last takes the remainder too.
    if (parts < 2) return;
    std::size_t part = std::min(byte / usualBytes, parts - 1);
    while (partStartFrom(document, part * usualBytes) > byte) --part;
    begin_ = partStartFrom(document, part * usualBytes);
    if (part + 1 < parts) end_ = partStartFrom(document, (part + 1) * usualBytes);
}

QString Excerpt::shown() const {
    return qt(std::string_view(text_).substr(begin_, end_ - begin_)).replace("\r\n", "\n");
}

void Excerpt::replace(QString shown) {
    shown.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    if (text_.find("\r\n", begin_) < end_) shown.replace("\r\n", "\n").replace('\n', "\r\n");
    const std::string bytes = shown.toStdString();
    text_.replace(begin_, end_ - begin_, bytes);
    end_ = begin_ + bytes.size();
}

std::vector<Excerpt::Span> Excerpt::spans(const Document& document) const {
    std::size_t byte = begin_;
    int position = 0;
    const auto positionOf = [&](std::size_t wanted) {
        for (; byte < wanted; ++byte) {
            const auto lead = static_cast<unsigned char>(text_[byte]);
            const bool isShown = (lead & 0xC0) != 0x80 && (lead != '\r' || text_[byte + 1] != '\n');
            if (isShown) position += lead >= 0xF0 ? 2 : 1;  // Four bytes are two units of UTF-16.
        }
        return position;
    };
    std::vector<Span> spans;
    for (auto token = std::ranges::lower_bound(document.tokens, begin_, {}, &Token::begin);
         token != document.tokens.end() && token->end <= end_; ++token) {
        spans.push_back({positionOf(token->begin), positionOf(token->end),
                         static_cast<std::uint32_t>(token - document.tokens.begin())});
    }
    return spans;
}

}  // namespace wsdg::ui
