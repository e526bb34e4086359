#include "text/words.h"

#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "text/sentences.h"
#include "text/unicode.h"

namespace wsdg {
namespace {

// The words with spaces between them, and " | " between sentences.
std::string cut(std::string_view text) {
    const auto words = findWords(text);
    const auto starts = findSentences(text, words);
    std::string result;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        if (word > 0) result += std::ranges::binary_search(starts, word) ? " | " : " ";
        result += words[word].in(text);
    }
    return result;
}

TEST(Words, CliticsStandAlone) {
    EXPECT_EQ(cut("I can't, she’s Jo's and WON'T; we cannot."),
              "I ca n't , she ’s Jo 's and WO N'T ; we can not .");
    EXPECT_EQ(cut("the dogs' o'clock 'tale'"), "the dogs ' o'clock ' tale '");
}

TEST(Words, TextThatIsAlreadyCutStaysSo) {
    const std::string text = "`` He does n't know Jo 's -LRB- old -RRB- dog -- yet ... ''";
    EXPECT_EQ(cut(text), text);
}

TEST(Words, HyphensStandAloneExceptAfterAPrefix) {
    EXPECT_EQ(cut("a well-known e-mail, non-stop"), "a well - known e-mail , non-stop");
}

TEST(Words, AddressesAndNumbersAreWhole) {
    EXPECT_EQ(cut("(https://example.org/a-b?c=1), jo@example.org: $1,000.50 for R&D and _this_"),
              "( https://example.org/a-b?c=1 ) , jo@example.org : $ 1,000.50 for R&D and _ this _");
}

TEST(Sentences, AbbreviationsDoNotEndThem) {
    EXPECT_EQ(cut("Dr. J. Lee left the U.S. Army, e.g. Monday. She is in the U.S. He sat. Go!"),
              "Dr. J. Lee left the U.S. Army , e.g. Monday . | She is in the U.S. | He sat . | Go !");
    EXPECT_EQ(cut("\"Why?\" he asked."), "\" Why ? \" he asked .");
}

TEST(Sentences, OnlyAnEmptyLineEndsOne) {
    for (const std::string_view end : {"\n", "\r\n", "\r"})
        EXPECT_EQ(cut(fmt::format("Title{0} {0}We met{0}John. It ended.{0}", end)),
                  "Title | We met John . | It ended .");
}

TEST(Words, CoverAllButTheSpacesOfAnyText) {
    const std::vector<std::string> pieces = {"a",   "Mr", "n't", "'",  "’s", ".",    "-",      "_",
                                             "non", "@",  "://", " ",  "\n", "\r\n", "\u00A0", "e\u0301",
                                             "😀",  "1",  "\"",  "漢", "&",  "?"};
    const auto withoutSpaces = [](std::string_view text) {
        std::string line = onOneLine(text);
        std::erase(line, ' ');
        return line;
    };
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (auto count = random() % 12; count > 0; --count) text += pieces[random() % pieces.size()];
        const auto words = findWords(text);
        std::string joined;
        std::uint32_t end = 0;
        for (const TextSpan word : words) {
            ASSERT_TRUE(word.begin >= end && word.end > word.begin) << text;
            joined += word.in(text);
            end = word.end;
        }
        ASSERT_EQ(withoutSpaces(joined), withoutSpaces(text));
        ASSERT_EQ(findSentences(text, words).empty(), words.empty()) << text;
    }
}

TEST(Unicode, PlainSpellingDropsTypography) {
    EXPECT_EQ(plainSpelling("Café cafe\u0301 ﬁne “don’t” hy\u00ADphen a\u2011b"),
              "Cafe cafe fine \"don't\" hyphen a-b");
    EXPECT_EQ(lowerCase("ÉCOLE"), "école");
    EXPECT_EQ(codePointCount("é😀a"), 3);
}

}  // namespace
}  // namespace wsdg
