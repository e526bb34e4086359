#include "text/breaks.h"

#include <memory>

#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include "base/error.h"

namespace wsdg {
namespace {

using BreakIteratorPointer = std::unique_ptr<icu::BreakIterator>;

std::vector<std::uint32_t> breaksOf(std::string_view text, BreakIteratorPointer& iterator,
                                    decltype(icu::BreakIterator::createWordInstance) create) {
    UErrorCode status = U_ZERO_ERROR;
    if (!iterator) iterator.reset(create(icu::Locale::getEnglish(), status));
    UText view = UTEXT_INITIALIZER;
    const icu::LocalUTextPointer open(utext_openUTF8(&view, text.data(), std::ssize(text), &status));
    if (iterator) iterator->setText(&view, status);
    if (!iterator || U_FAILURE(status) != 0) throw Error("ICU", u_errorName(status));

    std::vector<std::uint32_t> ends;
    for (int end = iterator->next(); end != icu::BreakIterator::DONE; end = iterator->next())
        ends.push_back(end);
    return ends;
}

}  // namespace

std::vector<std::uint32_t> wordEnds(std::string_view text) {
    thread_local BreakIteratorPointer iterator;
    return breaksOf(text, iterator, icu::BreakIterator::createWordInstance);
}

std::vector<std::uint32_t> sentenceEnds(std::string_view text) {
    thread_local BreakIteratorPointer iterator;
    return breaksOf(text, iterator, icu::BreakIterator::createSentenceInstance);
}

}  // namespace wsdg
