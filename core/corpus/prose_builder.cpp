#include "corpus/prose_builder.h"

#include <algorithm>
#include <array>
#include <utility>

namespace wsdg {
namespace {

bool clingsToPrevious(std::string_view form) {
    constexpr std::array<std::string_view, 21> forms = {",",   ".",  ";",   ":",   "!",   "?",  ")",
                                                        "]",   "%",  "”",   "...", "'",   "'s", "'S",
                                                        "n't", "'m", "'re", "'ve", "'ll", "'d", "’s"};
    return form.size() <= 4 && std::ranges::find(forms, form) != forms.end();
}

bool clingsToNext(std::string_view form) {
    return form == "(" || form == "[" || form == "$" || form == "“" || form == "`";
}

}  // namespace

std::uint32_t ProseBuilder::addToken(std::string_view form, std::string lemma, std::string tag) {
    const auto index = static_cast<std::uint32_t>(document_.tokens.size());
    if (!isInSentence_) document_.sentenceStarts.push_back(index);
    const bool startsSentence = !std::exchange(isInSentence_, true);

    // Some corpora write every quotation mark as an opening one.
    const bool isQuote = form == "``" || form == "''" || form == "\"";
    if (isQuote) {
        isInQuotes_ = form != "''" && (startsSentence || !isInQuotes_);
        form = isInQuotes_ ? "“" : "”";
    }

    std::string& text = document_.text;
    if (!text.empty() && !clingsToPrevious(form)) text += separator_;
    const auto begin = static_cast<std::uint32_t>(text.size());
    text += form;
    document_.tokens.push_back(
        {begin, static_cast<std::uint32_t>(text.size()), std::move(lemma), std::move(tag)});
    separator_ = clingsToNext(form) ? "" : " ";
    return index;
}

}  // namespace wsdg
