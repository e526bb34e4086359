#include "workspace/corrections.h"

#include <fmt/format.h>

#include "corpus/benchmark_writer.h"
#include "corpus/corpus_files.h"
#include "runs.h"
#include "wsd/resources.h"

namespace wsdg {
namespace {

Document annotated(const std::string& text) {
    static Resources resources;
    return resources.annotator().annotate(text);
}

void correctLast(Corrections& corrections, const Document& document, std::string_view key) {
    const SenseId sense = test::sense(key);
    const auto terms = std::ranges::reverse_view(document.terms);
    const auto term =
        std::ranges::find(terms, test::wordNet().lemma(test::wordNet().entryOf(sense)), &Term::lemma);
    ASSERT_NE(term, terms.end()) << key;
    corrections[placesOfTerms(document)[&*term - document.terms.data()]] = sense;
}

std::vector<std::string> labelledWords(const Document& document) {
    std::vector<std::string> words;
    for (const Term& term : document.terms) {
        if (term.gold.empty()) continue;
        words.push_back(fmt::format("{} {} {}", document.sentenceOf(term.firstToken), document.textOf(term),
                                    keysOf(term.gold, test::wordNet())));
    }
    return words;
}

TEST(Corrections, FollowTheirSentenceThroughEditsElsewhere) {
    Corrections corrections;
    correctLast(corrections, annotated("I like the bank. I like the bank."), "bank%1:14:00::");
    Document edited = annotated("A new bank opened. I like the bank. So be it. I like the bank.");
    applyCorrections(corrections, test::wordNet(), edited);
    EXPECT_THAT(labelledWords(edited), testing::ElementsAre("3 bank bank%1:14:00::"));
}

TEST(Corrections, TheWordsOfASentenceShareItsText) {
    const auto places = placesOfTerms(annotated("So be it. Dogs chase cats."));
    const WordPlace& last = places.back();
    EXPECT_EQ(last, WordPlace("Dogs chase cats.", 0, 11));
    EXPECT_EQ(&last.sentence(), &places[places.size() - 2].sentence());
}

TEST(Corrections, MakeATextABenchmark) {
    Document document =
        annotated("The match took\nplace & she gave the game up at the bank.\x01 " + test::unruly);
    document.id = test::unruly;
    Corrections corrections;
    for (const char* key : {"take_place%2:30:00::", "bank%1:14:00::"})
        correctLast(corrections, document, key);
    applyCorrections(corrections, test::wordNet(), document);

    const test::TempFolder folder;
    const auto path = writeBenchmark({"mine", {document}}, test::wordNet(), folder / "mine.xml");
    EXPECT_EQ(path, folder / "mine.data.xml");
    const Document back = readCorpus(path, test::wordNet()).documents.at(0);
    EXPECT_THAT(labelledWords(back),
                testing::ElementsAre("0 took place take_place%2:30:00::", "0 bank bank%1:14:00::"));
    const auto players = [](const Document& text) {
        return std::ranges::count_if(text.terms, [](const Term& term) { return term.entry.has_value(); });
    };
    EXPECT_EQ(players(back), players(document));
    EXPECT_EQ(fmt::format("{}", fmt::join(fields(back.text, " \n\x01"), "")),
              fmt::format("{}", fmt::join(fields(document.text, " \n\x01"), "")));
}

TEST(Corrections, NoBenchmarkIsWrittenWithoutAny) {
    const test::TempFolder folder;
    EXPECT_THAT(
        test::errorOf([&] { writeBenchmark({"", {annotated("A bank.")}}, test::wordNet(), folder / "x"); }),
        testing::HasSubstr("no word has a confirmed sense"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace wsdg
