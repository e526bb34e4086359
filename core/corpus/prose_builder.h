#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "corpus/document.h"

namespace wsdg {

/// Builds the text of a document that comes as tokens, spaced and quoted as prose is.
class ProseBuilder {
public:
    explicit ProseBuilder(Document& document) : document_(document) {}

    void startParagraph() { separator_ = "\n\n"; }
    void startSentence() { isInSentence_ = false; }
    /// Returns the token's index.
    std::uint32_t addToken(std::string_view form, std::string lemma, std::string tag);

private:
    Document& document_;
    std::string_view separator_;
    bool isInSentence_ = false;
    bool isInQuotes_ = false;
};

}  // namespace wsdg
