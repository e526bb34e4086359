#include "eval/sense_counts.h"

#include "corpus/corpus_files.h"
#include "eval/counts_file.h"
#include "judged.h"
#include "lexicon/illustration.h"

namespace wsdg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The noun "absence" has four senses.
SenseId absence(int number) {
    return test::numberedSense("absence", Pos::Noun, number);
}

SenseCounts absenceCounts(const std::vector<float>& values) {
    SenseCounts counts(test::wordNet().senseCount());
    std::ranges::copy(values, counts.begin() + absence(1));
    return counts;
}

std::vector<float> ofAbsence(const SenseCounts& counts) {
    return {counts.begin() + absence(1), counts.begin() + absence(4) + 1};
}

TEST(SenseCounts, FollowThePublishedRules) {
    const SenseCounts v = absenceCounts({100, 30, 8, 0});
    const auto mimic = [&](const std::vector<float>& gold, Anchor anchor) {
        return ofAbsence(mimicGold(test::wordNet(), v, absenceCounts(gold), anchor));
    };
    EXPECT_THAT(ofAbsence(favourRarerSenses(test::wordNet(), absenceCounts({9, 2, 0, 0}), v)),
                ElementsAre(9, 30, 8, 0));
    EXPECT_THAT(mimic({2, 7, 0, 0}, Anchor::Rarest), ElementsAre(100, 30, 1, 0));
    EXPECT_THAT(mimic({2, 7, 0, 0}, Anchor::Commonest), ElementsAre(8, 30, 1, 0));
    EXPECT_THAT(mimic({0, 0, 0, 3}, Anchor::Rarest), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(mimic({0, 0, 0, 0}, Anchor::Rarest), ElementsAre(100, 30, 8, 0));
}

TEST(SenseCounts, RulesReproduceThePublishedFiles) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const WordNet& wordNet = test::wordNet();
    const auto published = [&](const std::string& name) {
        return readCountsFile(test::publicData("priors/" + name + ".counts.tsv"), wordNet)
            .over(SenseCounts(wordNet.senseCount()), wordNet);
    };
    const SenseCounts v = published("v");
    const SenseCounts gold =
        goldCounts(wordNet, readCorpus(test::publicData("wsd/semeval2013/semeval2013.data.xml"), wordNet));
    const auto lemmasAlike = [&](const SenseCounts& ours, const SenseCounts& theirs) {
        return std::ranges::count_if(std::views::iota(0U, wordNet.entryCount()), [&](EntryId entry) {
            const SenseRange senses = wordNet.senses(entry);
            return std::ranges::any_of(senses, [&](SenseId sense) { return gold[sense] > 0; }) &&
                   std::ranges::any_of(senses, [&](SenseId sense) { return v[sense] > 0; }) &&
                   std::ranges::all_of(senses, [&](SenseId sense) { return ours[sense] == theirs[sense]; });
        });
    };
    EXPECT_EQ(lemmasAlike(v, v), 717);
    EXPECT_EQ(lemmasAlike(favourRarerSenses(wordNet, published("semcor"), v), published("v-lfs")), 588);
    EXPECT_EQ(lemmasAlike(mimicGold(wordNet, v, gold, Anchor::Rarest), published("gold")), 586);
    EXPECT_EQ(lemmasAlike(mimicGold(wordNet, v, gold, Anchor::Commonest), published("gold-lfs")), 585);
}

TEST(SenseCounts, TaggedTextGivesNoAnswersAway) {
    const Corpus tagged = test::corpusOfCases({{"absence", Pos::Noun, {2}}, {"dog", Pos::Noun, {1}}});
    SenseCounts counts = absenceCounts({});
    const TaggedUse use = addTaggedCounts(counts, tagged, test::corpusOfCases({{"dog", Pos::Noun, {1}}}));
    EXPECT_EQ(use.counted, 1);
    EXPECT_EQ(use.leftOut, 1);
    EXPECT_EQ(counts, absenceCounts({0, 1}));
}

TEST(SenseCounts, ExamplesCountUnlessTheyAreHeldOut) {
    const WordNet& wordNet = test::wordNet();
    const SenseCounts counts = extendedCounts(wordNet, {}, {});
    const SenseCounts semCor = tagCounts(wordNet);
    std::size_t heldOut = 0;
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); synset += 7) {
        const auto examples = wordNet.allExamples(synset);
        const auto found =
            examples.size() == 1 ? findIllustration(wordNet, synset, examples[0]) : std::nullopt;
        if (!found) continue;
        const bool isHeldOut = HeldOut::isInBenchmark(examples[0]);
        ASSERT_EQ(counts[found->sense] - semCor[found->sense], isHeldOut ? 0 : 1) << examples[0];
        heldOut += isHeldOut ? 1 : 0;
    }
    EXPECT_GT(heldOut, 200);
}

TEST(Illustration, FindsTheLongestMemberInAnyForm) {
    const auto wordIn = [](std::string_view key, std::string_view sentence) {
        const auto found =
            findIllustration(test::wordNet(), test::wordNet().synsetOf(test::sense(key)), sentence);
        return found ? sentence.substr(found->begin, found->end - found->begin) : "nothing";
    };
    EXPECT_EQ(wordIn("happen%2:30:00::", "It happened, it Took place."), "Took place");
    EXPECT_EQ(wordIn("mother-in-law%1:18:00::", "two mothers-in-law"), "mothers-in-law");
    EXPECT_EQ(wordIn("dog%1:05:00::", "a dogma"), "nothing");
}

TEST(CountsFile, ReadsFilesAsUsersSaveThem) {
    const test::TempFolder folder;
    for (const std::string_view text :
         {"absence%1:26:00::\t5\nabsence%1:04:00::\t2\n",
          "\xEF\xBB\xBFTop 10% of "
          "senses\r\nkey;count\r\n\r\n\"Absence%1:26:00::\";5.0\r\n;\r\nabsence%1:04:00::;2",
          "# counts\n4 absence%1:26:00::\n2,absence%1:04:00::,failure to be present\n1  "
          "absence%1:26:00::\n"}) {
        const SenseCounts counts = readCountsFile(folder.write("counts.txt", text), test::wordNet())
                                       .over(tagCounts(test::wordNet()), test::wordNet());
        EXPECT_THAT(ofAbsence(counts), ElementsAre(5, 2, 0, 0)) << text;
        EXPECT_EQ(counts[test::sense("dog%1:05:00::")], 42);
    }
}

TEST(CountsFile, RefusesWhatItCannotRead) {
    const test::TempFolder folder;
    const auto errorFor = [&](std::string_view text) {
        return test::errorOf([&] { readCountsFile(folder.write("counts.txt", text), test::wordNet()); });
    };
    for (const std::string count : {"-1", "nan", "inf", "1,234", "many", ""}) {
        EXPECT_THAT(errorFor("dog%1:05:00:: 1\ncat%1:05:00::\t" + count),
                    HasSubstr("counts.txt:2: expected a sense key"));
    }
    EXPECT_THAT(errorFor("dog%1:05:00:: 1\ncat 3"), HasSubstr("counts.txt:2"));
    EXPECT_THAT(errorFor("dog%1:05:00:: 1\ndog%1:05:77:: 1"), HasSubstr("lacks 1 of its 2 sense keys"));
    EXPECT_THAT(errorFor("cat\t3\ndog%1:05:00::\t1"), HasSubstr("counts.txt:1"));
    EXPECT_THAT(errorFor("word,count\n"), HasSubstr("no line with a sense key"));
}

}  // namespace
}  // namespace wsdg
