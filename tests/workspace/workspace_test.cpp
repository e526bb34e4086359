#include "workspace/workspace.h"

#include <SQLiteCpp/Database.h>

#include "io/read_file.h"
#include "runs.h"
#include "workspace/run_export.h"

namespace wsdg {
namespace {

using test::unruly;
using test::wordNet;
using testing::ElementsAre;
using testing::HasSubstr;

class WorkspaceFile : public testing::Test {
protected:
    void edit(const char* sql) const { SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec(sql); }
    double number(const char* sql) const {
        return SQLite::Database(path.string()).execAndGet(sql).getDouble();
    }
    std::string refusal() const {
        const std::string before = folder.read("w.wsdg");
        const std::string message = test::errorOf([&] { const Workspace again(path); });
        EXPECT_TRUE(folder.read("w.wsdg") == before);
        return message;
    }

    const test::TempFolder folder;
    const std::filesystem::path path = folder / "w.wsdg";
    const Workspace workspace{path};
    wsdg::Run run = test::sampleRun();
};

void expectSameDocument(const Document& a, const Document& b) {
    const auto ofToken = [](const Token& t) {
        return std::tie(t.begin, t.end, t.lemma, t.tag, t.head, t.relation);
    };
    const auto ofTerm = [](const Term& t) {
        return std::tie(t.firstToken, t.lastToken, t.lemma, t.pos, t.entry, t.id, t.gold, t.isSplit);
    };
    EXPECT_EQ(std::tie(a.id, a.text, a.sentenceStarts, a.isInTagCounts),
              std::tie(b.id, b.text, b.sentenceStarts, b.isInTagCounts));
    EXPECT_TRUE(std::ranges::equal(a.tokens, b.tokens, {}, ofToken, ofToken));
    EXPECT_TRUE(std::ranges::equal(a.terms, b.terms, {}, ofTerm, ofTerm));
}

TEST_F(WorkspaceFile, AScoreAloneIsListedAsItsRunWouldBe) {
    workspace.addScoreOnly(run, wordNet());
    const RunSummary listed = workspace.runs().at(0);
    const RunSummary whole = summaryOf(run);
    EXPECT_GT(listed.f1(), 0);
    EXPECT_EQ(listed.f1(), whole.f1());
    EXPECT_EQ(std::tie(listed.f1BeforeGame, listed.corpusDigest, listed.digests),
              std::tie(whole.f1BeforeGame, whole.corpusDigest, whole.digests));
    EXPECT_EQ(number("SELECT count(*) FROM answers"), 0);
}

TEST_F(WorkspaceFile, ARunOpensWholeWithoutItsCorpusFile) {
    Corpus corpus = static_cast<const Corpus&>(*run.corpus);
    corpus.documents[0].id = corpus.documents[0].terms[0].lemma = unruly;
    corpus.documents[0].tokens[1].head = 0;
    corpus.documents[0].tokens[1].relation = "det";
    corpus.documents[1].isInTagCounts = corpus.documents[1].terms[0].isSplit = true;
    run = test::sampleRun(withSource(corpus, wordNet(), folder / "gone.data.xml"));
    run.name = run.notes = run.prior = unruly;
    run.isOracle = true;
    run.answers[0].senses.push_back(test::sense("bank%1:14:00::"));
    run.answers[1] = {run.answers[1].document, run.answers[1].term};

    const wsdg::Run loaded = Workspace(path).load(workspace.add(run, wordNet()), wordNet());
    EXPECT_EQ(toCsv(answersTable(loaded, wordNet())), toCsv(answersTable(run, wordNet())));
    EXPECT_EQ(toCsv(runDetails(workspace.runs().at(0))), toCsv(runDetails(summaryOf(run))));
    EXPECT_EQ(std::tie(loaded.name, loaded.notes, loaded.seconds), std::tie(unruly, unruly, run.seconds));
    EXPECT_EQ(loaded.configuration->settings, run.configuration->settings);
    ASSERT_EQ(loaded.corpus->documents.size(), corpus.documents.size());
    for (std::size_t index = 0; index < corpus.documents.size(); ++index) {
        expectSameDocument(loaded.corpus->documents[index], corpus.documents[index]);
    }
}

TEST_F(WorkspaceFile, TheResultsViewGivesTheRunsScore) {
    workspace.add(run, wordNet());
    const double f1 = evaluate(*run.corpus, run.key()).all.f1();
    EXPECT_NEAR(number("SELECT 100 * avg(credit) FROM results"), f1, 1e-9);
    EXPECT_NEAR(number("SELECT f1 FROM runs"), f1, 1e-9);
    EXPECT_EQ(workspace.runs().at(0).f1BeforeGame, 100);
}

TEST_F(WorkspaceFile, RunsShareTheirCorpusUntilTheLastIsPurged) {
    const std::vector ids = {workspace.add(run, wordNet()), workspace.add(run, wordNet())};
    EXPECT_EQ(number("SELECT count(*) FROM corpora"), 1);
    workspace.setDeleted(ids, true);
    workspace.setDeleted(std::span(ids).first(1), false);
    EXPECT_EQ(workspace.purge(), 1);
    EXPECT_EQ(Workspace(path).load(ids[0], wordNet()).key(), run.key());

    workspace.setDeleted(std::span(ids).first(1), true);
    EXPECT_EQ(workspace.purge(), 1);
    EXPECT_EQ(number("SELECT count(*) FROM tokens"), 0);
    EXPECT_EQ(workspace.add(run, wordNet()), 3);
}

TEST_F(WorkspaceFile, AChangeThatNamesAMissingRunChangesNothing) {
    const std::vector<std::int64_t> ids = {workspace.add(run, wordNet()), 9};
    EXPECT_THAT(test::errorOf([&] { workspace.setDeleted(ids, true); }), HasSubstr("there is no run 9"));
    EXPECT_FALSE(workspace.runs().at(0).isDeleted);
}

TEST_F(WorkspaceFile, OtherFilesAreRefusedUntouched) {
    edit("PRAGMA user_version = 3");
    EXPECT_THAT(refusal(), HasSubstr("version 3"));
    edit("PRAGMA application_id = 7");
    EXPECT_THAT(refusal(), HasSubstr("another program"));
    folder.write("w.wsdg", std::string(5000, 'x'));
    EXPECT_THAT(refusal(), HasSubstr("not a workspace"));
    folder.write("w.wsdg", "x");
    EXPECT_THAT(refusal(), HasSubstr("not a workspace"));
}

TEST_F(WorkspaceFile, RowsThatWereEditedWronglyAreReported) {
    for (const char* sql :
         {"UPDATE tokens SET end_byte = 99999", "UPDATE terms SET last_token = 99999",
          "UPDATE tokens SET head = 0", "UPDATE terms SET first_token = 0 WHERE term > 3",
          "DELETE FROM answers WHERE document = 1", "DELETE FROM documents WHERE document = 0"}) {
        std::filesystem::remove(path);
        Workspace(path).add(run, wordNet());
        edit(sql);
        EXPECT_THAT(test::errorOf([&] { Workspace(path).load(1, wordNet()); }), HasSubstr("damaged")) << sql;
    }
}

TEST_F(WorkspaceFile, UnknownSettingsLeaveTheAnswersReadable) {
    workspace.add(run, wordNet());
    edit("UPDATE runs SET settings = 'unheard_of = 1'");
    const wsdg::Run loaded = workspace.load(1, wordNet());
    EXPECT_FALSE(loaded.configuration);
    EXPECT_EQ(loaded.key(), run.key());
}

TEST_F(WorkspaceFile, ACopyHoldsEverything) {
    workspace.add(run, wordNet());
    workspace.saveText({"b", "old"});
    workspace.saveText({unruly, unruly});
    workspace.saveText({"b", "new"});
    workspace.correct(unruly, {unruly, 1, 4}, test::sense("bank%1:14:00::"), wordNet());
    workspace.correct(unruly, {unruly, 0, 4}, test::sense("bank%1:14:00::"), wordNet());
    workspace.correct(unruly, {unruly, 0, 4}, std::nullopt, wordNet());
    workspace.copyTo(folder / "copy.wsdg");

    const Workspace copy(folder / "copy.wsdg");
    EXPECT_EQ(copy.load(1, wordNet()).key(), run.key());
    EXPECT_THAT(copy.texts(), ElementsAre(UserText{"b", "new"}, UserText{unruly, unruly}));
    EXPECT_EQ(copy.corrections(unruly, wordNet()),
              (Corrections{{{unruly, 1, 4}, test::sense("bank%1:14:00::")}}));
}

TEST(WorkspaceVersions, AFileOfVersionOneOpensWhole) {
    const test::TempFolder folder;
    std::filesystem::copy(test::fixture("workspace-v1.wsdg"), folder / "old.wsdg");
    const Workspace workspace(folder / "old.wsdg");
    const wsdg::Run run = workspace.load(1, wordNet());
    EXPECT_EQ(run.name + ": " + run.notes, "two steps: A note.");
    ASSERT_TRUE(run.configuration) << "a setting that this file names is no longer understood";
    EXPECT_EQ(run.configuration->settings.iterations, 2);
    EXPECT_EQ(summaryOf(run).score.correct, 203);
    EXPECT_EQ(run.corpus->documents.at(0).textOf(run.termOf(run.answers.at(0))), "river");
    EXPECT_TRUE(workspace.runs().at(1).isDeleted);
    EXPECT_EQ(workspace.load(2, wordNet()).key(), run.key());
    EXPECT_THAT(workspace.texts(), ElementsAre(UserText{"mine", "I went to the bank."}));
    EXPECT_EQ(workspace.corrections("mine", wordNet()),
              (Corrections{{{"I went to the bank.", 0, 14}, test::sense("bank%1:14:00::")}}));
}

TEST_F(WorkspaceFile, AnOracleIsNeverBestAndStaysMarkedInAKeyFile) {
    Key gold;
    for (const RunAnswer& answer : run.answers) gold[run.termOf(answer).id] = run.termOf(answer).gold;
    wsdg::Run oracle = runOfKey(wordNet(), run.corpus, gold, "gold");
    oracle.isOracle = true;
    const std::vector runs = {summaryOf(run), summaryOf(oracle),
                              summaryOf(runOfKey(wordNet(), run.corpus, {}, "mute"))};
    EXPECT_TRUE(isBest(runs[0], runs));
    EXPECT_FALSE(isBest(runs[1], runs));

    const wsdg::Run back =
        importRun(wordNet(), run.corpus, folder.write("x.key.txt", toKeyFile(oracle, wordNet())));
    EXPECT_EQ(back.label(), "x (oracle)");
    EXPECT_EQ(back.key(), gold);
}

}  // namespace
}  // namespace wsdg
