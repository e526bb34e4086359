#include "lexicon/held_out.h"
#include "lexicon/morphology.h"
#include "support/support.h"

namespace wsdg {

using test::sense;
using test::wordNet;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

std::string offsetOf(std::string_view key) {
    return wordNet().offsetLabel(wordNet().synsetOf(sense(key)));
}

std::vector<std::string_view> basesOf(std::string_view form, Pos pos) {
    std::vector<std::string_view> lemmas;
    for (const EntryId entry : baseForms(wordNet(), form, pos)) lemmas.push_back(wordNet().lemma(entry));
    return lemmas;
}

}  // namespace

TEST(WordNet, EveryKeyAndOffsetRoundTrips) {
    const WordNet& net = wordNet();
    ASSERT_EQ(net.senseCount(), 206941U);
    ASSERT_EQ(net.synsetCount(), 117659U);
    for (SenseId id = 0; id < net.senseCount(); ++id) {
        ASSERT_EQ(net.findSense(net.key(id)), id);
        const SynsetId synset = net.synsetOf(id);
        ASSERT_EQ(std::ranges::count(net.members(synset), id), 1) << net.key(id);
        ASSERT_EQ(net.findSynset(std::stoul(net.offsetLabel(synset)), net.synsetPos(synset)), synset);
    }
}

TEST(WordNet, ALexIdIsNotASenseNumber) {
    EXPECT_EQ(offsetOf("drive%1:04:03::"), "00572489-n");
    EXPECT_EQ(wordNet().name(sense("drive%1:04:03::")), "drive.n.06");
}

TEST(WordNet, OffsetsArePrincetons) {
    EXPECT_EQ(offsetOf("breathe%2:29:00::"), "00001740-v");
    EXPECT_EQ(offsetOf("run%2:38:00::"), "01926311-v");
    EXPECT_EQ(offsetOf("be%2:42:03::"), "02604760-v");
    EXPECT_EQ(offsetOf("young%3:00:00::"), "01646941-a");
    EXPECT_EQ(offsetOf("absent%3:00:00::"), "01847672-a");
}

TEST(WordNet, SatellitesAreAdjectivesWithCounts) {
    const SenseId first = sense("first%5:00:00:ordinal:00");
    EXPECT_EQ(wordNet().findEntry("first", Pos::Adjective), wordNet().entryOf(first));
    EXPECT_GT(wordNet().tagCount(first), 0U);
    EXPECT_EQ(wordNet().senses(*wordNet().findEntry("able", Pos::Adjective)).size(), 4U);
    EXPECT_EQ(parsePos("s"), parsePos("a"));
}

TEST(WordNet, ReadsOtherSpellingsOfAKey) {
    EXPECT_EQ(sense("First%3:00:00:ordinal:00"), sense("first%5:00:00:ordinal:00"));
    EXPECT_EQ(sense("above%5:00:00:preceding(a):00"), sense("above%5:00:00:preceding:00"));
    EXPECT_EQ(sense("oewn-bank__1.17.01.."), sense("bank%1:17:01::"));
    EXPECT_EQ(sense("oewn-bull-ap-s_eye__1.04.00.."), sense("bull's_eye%1:04:00::"));
    EXPECT_EQ(wordNet().findSense("bank%1:99:99::"), std::nullopt);
}

TEST(WordNet, MarkersAndCapitalsMakeNoExtraSenses) {
    EXPECT_EQ(wordNet().spelling(*wordNet().senses(*wordNet().findEntry("regent", Pos::Adjective)).begin()),
              "regent");
    EXPECT_EQ(wordNet().senses(*wordNet().findEntry("earth", Pos::Noun)).size(), 7U);
}

TEST(WordNet, SeparatesDefinitionAndExamples) {
    const SynsetId breathe = wordNet().synsetOf(sense("breathe%2:29:00::"));
    EXPECT_EQ(wordNet().definition(breathe), "draw air into, and expel out of, the lungs");
    EXPECT_THAT(wordNet().allExamples(breathe),
                ElementsAre("I can breathe better when the air is clean", "The patient is respiring"));
}

TEST(WordNet, AMissingOrDamagedCopyIsNamed) {
    const test::TempFolder folder;
    const auto failure = [&] { return test::errorOf([&] { WordNet(folder.path(), {.threads = 1}); }); };
    EXPECT_THAT(failure(), HasSubstr("data.noun is missing"));
    for (const std::string pos : {"noun", "verb", "adj", "adv"}) {
        folder.write("data." + pos, "  1 WordNet 3.1\n");
        folder.write(pos + ".exc", "");
    }
    folder.write("index.sense", "");
    EXPECT_THAT(failure(), HasSubstr("data.noun: not WordNet 3.0"));
    folder.write("data.noun", "  1 WordNet 3.0\n00001740 03 n 02 entity 0 | a thing\n");
    EXPECT_THAT(failure(), HasSubstr("data.noun:2: damaged WordNet file: the line is cut short"));
}

TEST(Morphology, FindsRegularAndIrregularBases) {
    EXPECT_THAT(basesOf("saw", Pos::Verb), ElementsAre("see", "saw"));
    EXPECT_THAT(basesOf("churches", Pos::Noun), ElementsAre("church"));
    EXPECT_THAT(basesOf("bed", Pos::Verb), ElementsAre("bed"));
    EXPECT_THAT(basesOf("pass", Pos::Noun), ElementsAre("pass"));
}

TEST(HeldOut, WithholdsATenthOfTheExamples) {
    double all = 0;
    double usable = 0;
    for (SynsetId synset = 0; synset < wordNet().synsetCount(); ++synset) {
        all += wordNet().allExamples(synset).size();
        usable += HeldOut().usableExamples(wordNet(), synset).size();
    }
    EXPECT_NEAR(usable / all, 0.9, 0.005);
}

TEST(HeldOut, WithholdsAnyListHoweverItIsTokenised) {
    const SynsetId breathe = wordNet().synsetOf(sense("breathe%2:29:00::"));
    const HeldOut more(std::vector<std::string>{"the patient is respiring .",
                                                "I can breathe better, when the air is clean"});
    EXPECT_FALSE(HeldOut().usableExamples(wordNet(), breathe).empty());
    EXPECT_TRUE(more.usableExamples(wordNet(), breathe).empty());
    EXPECT_NE(more.fingerprint(), HeldOut().fingerprint());
}

}  // namespace wsdg
