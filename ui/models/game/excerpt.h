#pragma once

#include <QString>
#include <cstdint>
#include <string>
#include <vector>

#include "corpus/document.h"

namespace wsdg::ui {

/// The part of a text that an editor holds: all of it, unless it is so long that typing would lag.
class Excerpt {
public:
    static constexpr std::size_t usualBytes = 16'000;

    /// One token, in the editor's positions.
    struct Span {
        int begin;
        int end;
        std::uint32_t token;
    };

    Excerpt() = default;
    /// The part of the document that holds this byte. Parts end with sentences.
    Excerpt(const Document& document, std::size_t byte);

    /// The whole text, as last edited.
    const std::string& text() const { return text_; }
    std::size_t begin() const { return begin_; }
    std::size_t end() const { return end_; }
    bool holds(std::size_t byte) const { return byte >= begin_ && byte < end_; }
    bool isWhole() const { return end_ - begin_ == text_.size(); }

    /// The part, with "\n" for every line end.
    QString shown() const;
    /// Puts edited text in the part's place, with the line ends that the part had.
    void replace(QString shown);
    /// The tokens in the part, of a document with this text.
    std::vector<Span> spans(const Document& document) const;

private:
    std::string text_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

}  // namespace wsdg::ui
