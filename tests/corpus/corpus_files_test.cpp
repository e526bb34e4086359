#include "corpus/corpus_files.h"

#include "corpus/key_file.h"
#include "corpus/unified_xml.h"
#include "eval/score.h"
#include "support/support.h"

namespace wsdg {
namespace {

using test::errorOf;
using test::sense;
using test::wordNet;
using testing::ElementsAre;
using testing::HasSubstr;

Corpus oneSentence(const std::string& words) {
    return parseUnifiedXml("<corpus>\n<text id='d'><sentence>\n" + words + "</sentence></text></corpus>",
                           "x.data.xml", wordNet());
}

const Corpus& banksCorpus() {
    static const Corpus corpus = oneSentence(
        "<wf pos='.'>``</wf><instance id='a' lemma='Bank' pos='NOUN'>Banks</instance>"
        "<instance id='b' lemma='take place' pos='verb'>took place</instance><wf lemma='here' "
        "pos='ADV'>here</wf>"
        "<instance id='c' lemma='river' pos='ADJ'>river</instance><wf pos='.'>.</wf><wf pos='.'>''</wf>");
    return corpus;
}

Key keyOf(std::string_view text) {
    const test::TempFolder folder;
    return readKey(folder.write("k.txt", text), wordNet(), banksCorpus());
}

void giveGold(Corpus& corpus, const std::string& text) {
    const test::TempFolder folder;
    readGold(folder.write("gold.txt", text), wordNet(), corpus);
}

}  // namespace

TEST(UnifiedXml, MakesProseAndPlayers) {
    const Document& document = banksCorpus().documents.at(0);
    EXPECT_EQ(banksCorpus().name, "x");
    EXPECT_EQ(document.text, "“Banks took place here river.”");
    ASSERT_EQ(document.terms.size(), 4U);
    EXPECT_EQ(document.textOf(document.terms[1]), "took place");
    EXPECT_EQ(document.terms[1].entry, wordNet().findEntry("take_place", Pos::Verb));
    EXPECT_EQ(document.terms[2].id, "");
    EXPECT_EQ(document.terms[3].pos, Pos::Noun);
}

TEST(UnifiedXml, PairsQuotationMarksThatAreAllWrittenAlike) {
    EXPECT_EQ(oneSentence("<wf>``</wf><wf>Go</wf><wf>,</wf><wf>``</wf><wf>I</wf><wf>said</wf>")
                  .documents.at(0)
                  .text,
              "“Go,” I said");
}

TEST(UnifiedXml, NamesTheLineOfAFault) {
    const auto failure = [](const std::string& words) { return errorOf([&] { oneSentence(words); }); };
    EXPECT_THAT(failure("<wf>a & b</w>"), HasSubstr("x.data.xml:3: broken XML"));
    EXPECT_THAT(failure("\n<word/>"), HasSubstr("x.data.xml:4: expected <wf>"));
    EXPECT_THAT(failure("<instance lemma='a'/>"), HasSubstr(":3: an instance has no id"));
    EXPECT_THAT(failure("<instance id='a' lemma='a'/><instance id='a' lemma='b'/>"),
                HasSubstr("'a' is used twice"));
}

TEST(KeyFile, ReadsTheSameHoweverItIsSaved) {
    const Key clean = keyOf("a bank%1:17:01:: bank%1:14:00::\nc river%1:17:00::\n");
    EXPECT_THAT(clean.at("a"), ElementsAre(sense("bank%1:17:01::"), sense("bank%1:14:00::")));
    EXPECT_EQ(
        keyOf(
            "\xEF\xBB\xBFMy "
            "answers\r\nid;key\r\n\r\nc;\"RIVER%1:17:00::\";\r\na\tbank%1:17:01::\r\nb\r\na,bank%1:14:00::"),
        clean);
    EXPECT_EQ(keyOf("a 09213565-n wn:08420278n\nc oewn-river__1.17.00.. !! a comment"), clean);
}

TEST(KeyFile, RefusesWhatItWouldMisread) {
    EXPECT_THAT(errorOf([] { keyOf("a 09236472-n"); }),
                HasSubstr("k.txt:1: '09236472-n' is no sense of 'bank'"));
    EXPECT_THAT(errorOf([] { keyOf("z bank%1:17:01::"); }),
                HasSubstr("no line gives a sense to an instance of x"));
    Corpus corpus = banksCorpus();
    EXPECT_THAT(errorOf([&] { giveGold(corpus, "a bank%1:17:01::\nz bank%1:17:01::"); }),
                HasSubstr("gold.txt:2: 'z' is no instance"));
}

TEST(KeyFile, NamesItsFirstFaultWhateverTheThreads) {
    std::string text;
    for (int line = 1; line <= 9000; ++line) text += line < 2040 ? "a bank%1:17:01::\n" : "a bank%9\n";
    EXPECT_THAT(errorOf([&] { keyOf(text); }), HasSubstr("k.txt:2040: unknown sense key"));
}

TEST(Scoring, SharesAPointAmongAnswersAndCountsMissingOnes) {
    Corpus corpus = banksCorpus();
    giveGold(corpus, "a bank%1:17:01:: bank%1:17:00::\nb take_place%2:30:00::\nc river%1:17:00::");
    const Score score =
        evaluate(corpus, keyOf("a bank%1:17:00:: bank%1:14:00::\nc river%1:17:00::\nz river%1:17:00::")).all;
    EXPECT_DOUBLE_EQ(score.precision(), 75);
    EXPECT_DOUBLE_EQ(score.recall(), 50);
    EXPECT_DOUBLE_EQ(score.f1(), 60);
}

TEST(SemCor, ReadsSeveralSensesAndMarkedHeadWords) {
    const test::TempFolder folder;
    const Corpus corpus =
        readCorpus(folder.write("br-a01.xml", R"(<contextfile concordance="brown"><context><p><s>
        <wf cmd="done" pos="JJ" lemma="above" lexsn="5:00:00:preceding(a):00">above</wf>
        <wf cmd="done" pos="NN" lemma="bank" lexsn="1:17:01::;1:14:00::">banks</wf>
        <wf cmd="done" pos="VB" lemma="take_place" wnsn="0" lexsn="2:99:00::">took_place</wf><punc>.</punc>
        </s></p></context></contextfile>)"),
                   wordNet());
    const Document& document = corpus.documents.at(0);
    EXPECT_EQ(document.text, "above banks took place.");
    EXPECT_TRUE(document.isInTagCounts);
    ASSERT_EQ(document.terms.size(), 3U);
    EXPECT_THAT(document.terms[0].gold, ElementsAre(sense("above%5:00:00:preceding:00")));
    EXPECT_EQ(document.terms[1].gold.size(), 2U);
    EXPECT_EQ(document.terms[2].id, "");
}

TEST(SemCor, TheZipHoldsEveryDocument) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Corpus corpus = readCorpus(test::publicData("semcor/semcor.zip"), wordNet());
    EXPECT_EQ(corpus.documents.size(), 352U);
    EXPECT_NEAR(evaluate(corpus, {}).all.instances, 234136 - 8148, 100);
}

}  // namespace wsdg
