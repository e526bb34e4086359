#include "annotate/annotator.h"

#include <fmt/format.h>

#include "annotate/accuracy.h"
#include "annotate/correction.h"
#include "annotate/training.h"
#include "base/strings.h"
#include "corpus/conllu.h"
#include "support/support.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Annotator& annotator() {
    static const Annotator shared(test::wordNet());
    return shared;
}

// "see.v bird.n", with a question mark on a term that has no entry.
std::string termsOf(const Document& document) {
    std::vector<std::string> terms;
    for (const Term& term : document.terms)
        terms.push_back(fmt::format("{}.{}{}", term.lemma, posLetter(term.pos), term.entry ? "" : "?"));
    return fmt::format("{}", fmt::join(terms, " "));
}

std::string termsIn(const std::string& text) {
    return termsOf(annotator().annotate(text));
}

TEST(Annotator, TheTagGuidesTheLemma) {
    EXPECT_EQ(termsIn("She saw the bird."), "see.v bird.n");
    EXPECT_EQ(termsIn("He cut it with a saw."), "cut.v saw.n");
    EXPECT_EQ(termsIn("His teeth hurt."), "tooth.n hurt.v");
    EXPECT_EQ(termsIn("She has stamina."), "have.v stamina.n");
    EXPECT_EQ(termsIn("The numbers rose."), "number.n rise.v");
}

TEST(Annotator, FunctionWordsDoNotPlay) {
    EXPECT_EQ(termsIn("They told us, lest we forget."), "tell.v forget.v");
    EXPECT_EQ(termsIn("She may have been sleeping, but he can't and doesn't swim."), "sleep.v swim.v");
    EXPECT_EQ(termsIn("It is. !?"), "");
    EXPECT_EQ(termsIn(""), "");
}

TEST(Annotator, APhraseIsOneTerm) {
    EXPECT_EQ(termsIn("The attorneys general met their mothers-in-law."),
              "attorney_general.n meet.v mother-in-law.n");
    EXPECT_EQ(termsIn("The wedding took place, and he gave up."), "wedding.n take_place.v give_up.v");
    EXPECT_EQ(termsIn("He looked after the credit cards."), "look_after.v credit_card.n");
    EXPECT_EQ(termsIn("She made up her mind."), "make_up_one's_mind.v");
}

TEST(Annotator, AnObjectMaySplitAVerb) {
    EXPECT_EQ(termsIn("She gave it up."), "give_up.v");
    const Document document = annotator().annotate("He turned the old radio off.");
    EXPECT_EQ(termsOf(document), "turn_off.v old.a radio.n");
    EXPECT_TRUE(document.terms[0].isSplit);
    EXPECT_EQ(document.textOf(document.terms[0]), "turned the old radio off");
}

TEST(Annotator, WordsThatOnlyHappenToMatchAPhraseStayApart) {
    EXPECT_EQ(termsIn("He was in a car."), "car.n");
    EXPECT_EQ(termsIn("They ran to the hill and went to the shop."), "run.v hill.n go.v shop.n");
    EXPECT_EQ(termsIn("The food was hot. Dogs barked."), "food.n hot.a dog.n bark.v");
}

TEST(Annotator, UnknownWordsAndNamesGetAReason) {
    const Document document = annotator().annotate("Mr. Baker sold a florbix to Zorblat in Paris.");
    EXPECT_THAT(termsOf(document), testing::EndsWith("baker.n? sell.v florbix.n? zorblat.n? paris.n"));
    const auto reasonAt = [&](std::string_view word) {
        return whyNoSense(document, document.terms[*termAt(document, document.text.find(word))]);
    };
    EXPECT_EQ(reasonAt("Zorblat"), "a name that WordNet lacks");
    EXPECT_EQ(reasonAt("florbix"), "WordNet has no such noun");
    EXPECT_EQ(termsIn("She works at Apple."), "work.v apple.n?");
}

TEST(Annotator, TextAsPeopleSaveItGivesTheSameTerms) {
    const std::string clean =
        "\"We don't like the cafe,\" said my mother-in-law. The meeting took place near the river.";
    const std::string expected = termsIn(clean);
    ASSERT_THAT(expected, HasSubstr("cafe.n say.v mother-in-law.n meeting.n take_place.v"));
    std::string capitals = clean;
    for (char& c : capitals) c = static_cast<char>(std::toupper(c));
    for (const std::string& variant :
         {replaced(replaced(replaced(clean, "\"W", "“W"), "\"", "”"), "'", "’"),
          replaced(clean, " ", "\u00A0"), replaced(clean, " ", "\r\n"), replaced(clean, "-", "-\n"),
          replaced(clean, "-", "-\r\n"), replaced(clean, "cafe", "café"),
          replaced(clean, "cafe", "cafe\u0301"), replaced(clean, "the ", "the 👩‍👩‍👧 "),
          replaced(clean, ".", "😀."), replaced(clean, "meeting", "meet\u00ADing"),
          replaced(clean, "meeting", "meet-\ning"), capitals}) {
        EXPECT_EQ(termsIn(variant), expected) << variant;
    }
}

TEST(Annotator, ALongLineWithNoFullStopLosesNoWord) {
    std::string text;
    for (int count = 0; count < 400; ++count) text += "the dog chased a cat ";
    Document document = annotator().annotate(text);
    EXPECT_EQ(document.terms.size(), 1200);
    annotator().parse(document);
    EXPECT_EQ(std::ranges::count(document.tokens, -1, &Token::head), 1);
}

TEST(Annotator, ThreadsDoNotChangeTheResult) {
    std::string text;
    for (int count = 0; count < 300; ++count)
        text += fmt::format("She gave up {} banks. They flew home. ", count);
    EXPECT_EQ(termsOf(annotator().annotate(text, "a", {.threads = 1})),
              termsOf(annotator().annotate(text, "a", {.threads = 4})));
}

TEST(Annotator, RefusesTextPastItsLimit) {
    EXPECT_EQ(test::errorOf([] { annotator().annotate(std::string(documentLimit + 1, 'a'), "big"); }),
              "big: larger than the limit of 16 MB");
}

TEST(Parser, GivesEachSentenceALabelledTree) {
    Document document = annotator().annotate("🙂\n\nThe dog 🐕 chased a cat.");
    EXPECT_THAT(annotator().heads(document, 1), ElementsAre(2, 4, 4, -1, 6, 4, 4));
    annotator().parse(document);
    std::vector<std::string> relations;
    for (const Token& token : document.tokens) relations.push_back(token.relation);
    EXPECT_THAT(relations, ElementsAre("root", "det", "nsubj", "discourse", "root", "det", "obj", "punct"));
}

TEST(Annotator, KeepsTheTagsAndLemmasThatItIsGiven) {
    Document document = tokenise("They saw planks quickly", "given");
    document.tokens[1].lemma = "saw";
    document.tokens[1].tag = "VERB";
    document.tokens[2].tag = "PRON";
    document.tokens[3].tag = "NOUN";  // WordNet has no such noun, so another part of speech is tried.
    annotator().complete(document);
    EXPECT_EQ(termsOf(document), "saw.v quickly.r");
    EXPECT_EQ(document.tokens[3].tag, "NOUN");
}

TEST(Correction, SetsThePartOfSpeechOrLemma) {
    const WordNet& wordNet = test::wordNet();
    Document document = annotator().annotate("She saw the can and gave up.");
    EXPECT_THAT(readingsOf(wordNet, document, document.terms[0]),
                testing::Contains(*wordNet.findEntry("saw", Pos::Noun)));
    EXPECT_EQ(correctTerm(wordNet, document, 1, Pos::Noun), 0);
    correctTerm(wordNet, document, 3, Pos::Noun, "Tin Can");
    correctTerm(wordNet, document, 5, Pos::Verb, "give");
    EXPECT_EQ(correctTerm(wordNet, document, 6, Pos::Adverb), 3);
    correctTerm(wordNet, document, 0, Pos::Verb);
    EXPECT_EQ(termsOf(document), "she.v? saw.n tin_can.n give.v up.r");
    EXPECT_EQ(document.textOf(document.terms[3]), "gave");
}

TEST(Training, LearnsASmallTreebankTheSameWayEachTime) {
    const std::string conllu =
        "1\tDogs\tdog\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\tchase\tchase\tVERB\tVBP\t_\t0\troot\t_\t_\n"
        "3\tcats\tcat\tNOUN\tNNS\t_\t2\tobj\t_\t_\n\n";
    const Document treebank = parseConllu(conllu + conllu + conllu, "small", 1, ConlluTags::UniversalAndPenn);
    const test::TempFolder folder;
    for (const auto* name : {"a", "b"}) trainAnnotator(test::wordNet(), treebank, {}, folder / name, {});
    EXPECT_EQ(folder.read("a"), folder.read("b"));
    const auto accuracy =
        measureOnTreebank(Annotator(test::wordNet(), {}, folder / "a"), parseConllu(conllu, "small"), {});
    EXPECT_EQ(accuracy.tags, 3);
    EXPECT_EQ(accuracy.labelledHeads, 3);
}

TEST(Annotator, MeetsItsFloorOnTheTreebank) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Document treebank =
        readTreebank(test::publicData("ud/en_ewt-ud-test.conllu"), ConlluTags::Universal);
    const auto accuracy = measureOnTreebank(annotator(), treebank, {});
    EXPECT_GE(accuracy.tags * 100, accuracy.tokens * 94);
    EXPECT_GE(accuracy.heads * 100, accuracy.tokens * 80);
}

}  // namespace
}  // namespace wsdg
