#include "align/join.h"
#include "align/ontolex.h"
#include "align/output.h"
#include "align/pair_file.h"
#include "align/spelling.h"
#include "base/notice.h"
#include "support/support.h"

namespace wsdg::align {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AlignFiles : public testing::Test {
protected:
    AlignFiles() {
        setNoticeHandler([this](const std::string& notice) { notices.push_back(notice); });
    }
    void TearDown() override { setNoticeHandler({}); }

    Dictionary dictionary(std::string_view text) const { return readDictionary(folder.write("d.csv", text)); }
    PairList pairs(std::string_view text) const {
        return readPairs(folder.write("p.tsv", text), LabelUse::Wanted);
    }
    static std::string written(PairList list, OutputForm form = OutputForm::Tsv) {
        const std::vector<float> confidences(list.rows.size(), 0.5F);
        return formatAnswers({std::move(list), confidences}, form);
    }
    static double links(const Task& task) {
        return static_cast<double>(
            std::ranges::count_if(task.pairs, [](const Pair& pair) { return pair.label != Label::None; }));
    }

    test::TempFolder folder;
    std::vector<std::string> notices;
};

TEST(AlignSpelling, HeadwordsAndPartsOfSpeechLoseWhatOnlyADictionaryAdds) {
    for (const char* lemma : {"bank¹", " Bank ", "bank (2)", "bank_1", "bank2", "²bank", "bank 1"})
        EXPECT_EQ(headwordKey(lemma), "bank");
    EXPECT_EQ(headwordKey("MP3"), "mp3");
    EXPECT_EQ(headwordKey("catch 22"), "catch 22");
    EXPECT_EQ(headwordKey("papa\u0301"), "papá");
    EXPECT_EQ(headwordKey("за\u0301мок"), "замок");
    for (const char* pos : {"n.", "NOUN", "n. pl.", "Substantiv"}) EXPECT_EQ(posKey(pos), "noun");
    EXPECT_EQ(posKey("transitive verb"), "verb");
    EXPECT_EQ(posKey("s. m."), "noun");
    EXPECT_EQ(posKey("-"), "");
}

TEST(AlignSpelling, ASensesNumberIsNoPartOfItsDefinition) {
    for (const char* text :
         {"4. 1 ) a box", "2-a box", "III.7.e.β/|\\a box", "1.0 a box", "B.5 a box", "a box"})
        EXPECT_EQ(withoutNumbering(text), "a box") << text;
    EXPECT_EQ(withoutNumbering("100 cents"), "100 cents");
    EXPECT_EQ(withoutNumbering("1."), "1.");
}

TEST_F(AlignFiles, ADictionaryIsTheSameHoweverItIsSaved) {
    for (const char* text :
         {"word\tn\ta \"unit\", of speech\nrun\tv\tgo; hurry\n",
          "\xEF\xBB\xBFLemma,POS,Definition\r\nword,n,\"a \"\"unit\"\", of speech\"\r\n,,\r\nrun,v,go; hurry",
          "My dictionary;;\n\nGloss;Headword;Part of speech\n\"a \"\"unit\"\", of speech\";word;n\n\"go; "
          "hurry\";run;v\n",
          "Title\nword\tn\t\"a \"\"unit\"\", of speech\"\nrun\tv\tgo; hurry\n"}) {
        const auto senses = dictionary(text).senses;
        ASSERT_EQ(senses.size(), 2) << text;
        EXPECT_EQ(senses[0].lemma + '|' + senses[0].pos + '|' + senses[0].definition,
                  "word|n|a \"unit\", of speech");
        EXPECT_EQ(senses[1].definition, "go; hurry");
    }
    EXPECT_THAT(test::errorOf([&] { dictionary("lemma,pos,definition\nrun,v,go, hurry\n"); }),
                HasSubstr("d.csv:2: 4 cells"));
    EXPECT_THAT(test::errorOf([&] { dictionary(""); }), HasSubstr("no senses"));
}

TEST_F(AlignFiles, TheJoinKeepsIdsAndColumnsAndListsWhatItLeaves) {
    const PairList joined =
        join(dictionary("id,lemma,pos,definition,note\nL1,bank¹,n.,a shore,=old\nL2,well,adv.,ably,\n"),
             dictionary("R1\tBank\tnoun\ta riverside\nR2\twell\tnoun\ta shaft\n"));
    EXPECT_EQ(written(joined), "bank¹\tn.\ta shore\ta riverside\tnone\tL1\tR1\t=old\n");
    EXPECT_THAT(
        written(joined, OutputForm::Csv),
        HasSubstr(
            "left_id,right_id,left_note,confidence\nbank¹,n.,a shore,a riverside,none,L1,R1,'=old,0.5"));
    EXPECT_THAT(toText(unmatchedEntries(joined)), HasSubstr("the other side has it only as noun"));
    EXPECT_EQ(join(dictionary("bank\ta shore\n"), openDictionary("WordNet", {})).rows.size(), 18);
}

TEST_F(AlignFiles, ABadLabelIsReportedAndTheRestIsRead) {
    const PairList list = pairs("a\t\t\"x\ty\tEXACT\na\t\tx\"\tz\tbroadeer\na\t\t\tz\t None \n");
    EXPECT_THAT(notices, ElementsAre(HasSubstr("p.tsv:2: the label 'broadeer'")));
    EXPECT_EQ(list.left.senses[0].definition, "\"x");
    EXPECT_EQ(list.rows[0].label, Label::Exact);
    EXPECT_EQ(list.rows[1].label, std::nullopt);
    EXPECT_EQ(list.rows[2].label, Label::None);
    EXPECT_THAT(test::errorOf([&] { pairs("a\tn\tx\ty\tnone\nb\tn\n"); }), HasSubstr("p.tsv:2: expected"));
    EXPECT_THAT(test::errorOf([&] { pairs("a\tn\tx\ty\n"); }), HasSubstr("no labels"));
}

TEST_F(AlignFiles, RepeatedAndSwappedRowsAreOnePair) {
    const Task task =
        makeTask(pairs("a\tn\tmasculine\tz\tx\tbroader\na\tn\tmasculine\tx\tz\tnarrower\n"
                       "a\tn\tmasculine\tz\ty\tnone\na\tn\tmasculine\tz\ty\tnone\n"));
    EXPECT_THAT(task.definitions, ElementsAre("z", "x", "y"));
    ASSERT_EQ(task.pairs.size(), 2);
    EXPECT_EQ(task.pairs[0].label, Label::Broader);
    EXPECT_TRUE(task.rows[1].isSwapped);
    const Task other = task.swapped();
    EXPECT_EQ(other.definitions[other.pairs[0].left] + other.definitions[other.pairs[0].right], "xz");
    EXPECT_EQ(other.pairs[0].label, Label::Narrower);
}

TEST_F(AlignFiles, EveryOutputIsReadBack) {
    PairList list = join(dictionary("bank\tn\ta \"shore\" \\ <b>\tL<1>\n"),
                         dictionary("bank\tn\t-land\tR1\nbank\tn\ta firm\tR2\n"));
    list.rows[0].label = Label::Narrower;
    list.rows[1].label = Label::None;
    for (const OutputForm form : {OutputForm::Tsv, OutputForm::Csv, OutputForm::Json})
        EXPECT_EQ(written(pairs(written(list, form)), OutputForm::FiveColumns),
                  written(list, OutputForm::FiveColumns));
    const std::string turtle = written(list, OutputForm::Turtle);
    EXPECT_THAT(turtle, HasSubstr("<urn:wsdg:d-right:R1> skos:narrowMatch <urn:wsdg:d-left:L%3C1%3E> ."));
    list.rows[0].label.reset();
    labelFromSkos(folder.write("links.ttl", turtle), list);
    EXPECT_EQ(list.rows[0].label, Label::Narrower);
    EXPECT_THAT(test::errorOf([&] { dictionary("<urn:a> <urn:b> <urn:c> .\n<urn:a> <urn:b> \"open\n"); }),
                HasSubstr("not N-Triples"));
}

TEST_F(AlignFiles, TheTasksOtherFormsHoldTheSameLinks) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto sample = [](const char* name) { return test::publicData("mwsa/samples") / name; };
    PairList rdf = join(readDictionary(sample("left_pt.nt")), readDictionary(sample("right_pt.nt")));
    labelFromSkos(sample("align-train_pt.nt"), rdf);
    for (const PairList& list : {rdf, readPairs(sample("PT_MWSA.json"), LabelUse::Wanted),
                                 readPairs(sample("pt_MWSA.tsv"), LabelUse::Wanted)}) {
        const Task task = makeTask(list);
        EXPECT_EQ(task.pairs.size(), list.left.name == "left_pt" ? 2042 : 2062);  // The RDF has fewer senses.
        EXPECT_NEAR(links(task), 275, 4);
    }
    EXPECT_EQ(readPairs(sample("italian.unlabelled.tsv"), LabelUse::Ignored).rows.size(), 205);
}

TEST_F(AlignFiles, BracketsMayBeManyButNotEndlesslyDeep) {
    const auto repeated = [](std::string_view part) {
        std::string text;
        for (int count = 0; count < 200'000; ++count) text += part;
        return text;
    };
    const std::string start = "@prefix a: <http://a/> .\na:e a:label 'bank' ; a:sense a:s ; a:p ";
    for (const char* bracket : {"[ a:p ", "( "})
        EXPECT_THAT(test::errorOf([&] { dictionary(start + repeated(bracket)); }),
                    HasSubstr("nested beyond"));
    const std::string wide = repeated("[ a:p ( a:o ) ] , ").substr(0, std::size_t{18} * 500);
    EXPECT_EQ(dictionary(start + wide + "a:o .\n").senses.size(), 1);
    const std::string entry =
        R"([{"lemma": "a", "resource_1_senses": [], "resource_2_senses": [], "alignment": )";
    EXPECT_THAT(test::errorOf([&] { pairs(entry + repeated("[") + repeated("]") + "}]"); }),
                HasSubstr("no pairs"));
}

}  // namespace
}  // namespace wsdg::align
