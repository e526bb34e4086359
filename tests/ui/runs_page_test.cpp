#include "pages/runs/runs_page.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <future>

#include "bridge/text.h"
#include "io/data_sets.h"
#include "shell/banner.h"
#include "support/loopback_server.h"
#include "support/program.h"
#include "support/scoped_variable.h"
#include "views/table_frame.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RunsPageTest : public WindowTest {
protected:
    RunList& runs() { return session.service<RunList>(); }
    OpenWorkspace& workspace() { return session.service<OpenWorkspace>(); }

    void makeRun() {
        page.run();
        settle();
    }
    /// As the window would list them at its next start.
    static std::vector<std::string> namesAfterRestart() {
        Session next(sharedResources());
        const RunList& listed = next.service<RunList>();
        finishJobs(next);
        std::vector<std::string> names;
        for (const RunSummary& run : listed.runs()) names.push_back(run.name);
        return names;
    }

    RunsPage& showOnSample() {
        session.service<Benchmark>().choose("sample");
        return showPage<RunsPage>("runs");
    }

    RunsPage& page = showOnSample();
};

TEST_F(RunsPageTest, ARunIsSavedAsItFinishesAndCanBeDescribed) {
    makeRun();
    EXPECT_THAT(namesAfterRestart(), ElementsAre("static"));

    const QString name = "<b>=1+1</b>'; --";
    find<QLineEdit>("Run name").selectAll();
    QTest::keyClicks(&find<QLineEdit>("Run name"), name);
    QTest::keyClicks(&find<QPlainTextEdit>("Run notes"), "\\emph{why}");
    window->close();
    workspace().finish();
    EXPECT_THAT(namesAfterRestart(), ElementsAre(name.toStdString()));
    settle();
    EXPECT_EQ(runs().runs().at(0).notes, "\\emph{why}");
    EXPECT_EQ(find<TableFrame>("Runs").model().index(0, 1).data().toString(), name);
}

TEST_F(RunsPageTest, RepeatsImportsExportsAndDeletesWithUndo) {
    makeRun();
    click("Repeat");
    EXPECT_THAT(runs().runs().at(1).notes, HasSubstr("All 285 answers are the same"));
    page.exportTo(folder / "mine.key");
    settle();
    session.service<Benchmark>().importKeyFile(folder / "mine.key");
    settle();
    EXPECT_EQ(runs().runs().at(2).f1(), runs().runs().at(0).f1());

    find<TableFrame>("Runs").view().selectAll();
    page.exportTo(folder / "all.html");
    settle();
    EXPECT_THAT(folder.read("all.html"),
                testing::AllOf(HasSubstr("3 runs compared"), HasSubstr("#2 static")));
    click("Delete");
    EXPECT_TRUE(namesAfterRestart().empty());
    trigger("Undo deleting runs");
    EXPECT_THAT(namesAfterRestart(), ElementsAre("static", "static", "mine"));
    EXPECT_EQ(error(), "");
}

TEST_F(RunsPageTest, ANamedWorkspaceIsOpenAgainAtTheNextStart) {
    makeRun();
    workspace().saveAs(folder / "mine.wsdg");
    makeRun();
    EXPECT_EQ(namesAfterRestart().size(), 2);
    trigger("Back to the unnamed workspace");
    settle();
    EXPECT_EQ(runs().runs().size(), 1);
    session.open({folder / "mine.wsdg"});
    settle();
    EXPECT_EQ(find<TableFrame>("Runs").table().rows.size(), 2);
}

TEST_F(RunsPageTest, SaveAsDoesNotWaitAndWorkBehindItGoesToTheCopy) {
    std::promise<void> release;
    workspace().enqueue([held = release.get_future().share()](const Workspace&) { held.wait(); });
    workspace().saveAs(folder / "mine.wsdg");
    workspace().enqueue([](const Workspace& file) { file.saveText({"late", "A bank."}); });
    EXPECT_TRUE(workspace().isUnnamed());
    release.set_value();
    workspace().finish();
    EXPECT_EQ(workspace().title(), "mine");
    EXPECT_EQ(workspace().file()->texts().size(), 1);
}

TEST_F(RunsPageTest, TheLastWorkspaceAskedForOpensAndEarlierWorkStaysBehind) {
    workspace().open(folder / "first.wsdg");
    workspace().enqueue([](const Workspace& file) { file.saveText({"early", "A bank."}); });
    workspace().open(folder / "second.wsdg");
    workspace().open(folder.write("third.wsdg", "not a workspace"));
    workspace().finish();
    EXPECT_EQ(workspace().title(), "second");
    EXPECT_EQ(Workspace(Workspace::unnamedPath()).texts().size(), 1);
}

TEST_F(RunsPageTest, AJobReadsTheWorkspaceAsItIsWhenItsResultArrives) {
    std::promise<void> release;
    workspace().enqueue([held = release.get_future().share()](const Workspace&) { held.wait(); });
    JobRunner reader(session.jobs());
    std::vector<std::size_t> seen;
    workspace().read(
        reader, "Counting",
        [](const std::optional<Workspace>& file, const Job&) { return file->texts().size(); },
        [&](std::size_t count) { seen.push_back(count); });
    workspace().enqueue([](const Workspace& file) { file.saveText({"late", "A bank."}); });
    release.set_value();
    settle();
    EXPECT_THAT(seen, ElementsAre(1));
}

TEST_F(RunsPageTest, TheLastWorkspaceIsReadInTheBackgroundAndItsLossIsTold) {
    QSettings().setValue("files/workspace", qt((folder / "gone.wsdg").string()));
    Session next(sharedResources());
    MainWindow nextWindow(next);
    next.openSample();
    EXPECT_FALSE(next.service<OpenWorkspace>().file());
    finishJobs(next);
    EXPECT_TRUE(next.service<OpenWorkspace>().file());
    EXPECT_THAT(nextWindow.banner().error().toStdString(), HasSubstr("the last workspace is gone"));
}

TEST_F(RunsPageTest, ShowsWhatTheCommandLineSaves) {
    const auto result =
        test::runWsdg({"evaluate", "sample", "--answers", resourcePath("sample/sample.gold.key.txt"),
                       "--workspace", workspace().file()->path()});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<TableFrame>("Runs").table().rows.size() == 1; }));
}

TEST_F(RunsPageTest, ARunThatCannotBeSavedIsHeldUntilItCan) {
    folder.write("data/wsdg/unnamed.wsdg", "no longer a workspace");
    makeRun();
    ASSERT_EQ(runs().runs().size(), 1);
    EXPECT_FALSE(window->close());

    workspace().open(folder / "elsewhere.wsdg");
    EXPECT_TRUE(window->close());
    EXPECT_THAT(namesAfterRestart(), ElementsAre("static"));
}

TEST_F(RunsPageTest, TheDataDialogShowsTheLicenceAndRefusesAnAlteredFile) {
    const test::LoopbackServer mirror(
        [](const test::HttpRequest&) { return test::HttpResponse{.body = "altered"}; });
    const test::ScopedVariable source("WSDG_MIRROR", mirror.url());
    const test::ScopedVariable standIn("WSDG_DATA", "");
    const test::ScopedVariable cache("XDG_CACHE_HOME", folder / "cache");
    click("Get data");
    find<TableFrame>("Public data").selectRow(findDataSet("sick") - allDataSets().data());
    EXPECT_THAT(find<QLabel>("Licence").text().toStdString(), HasSubstr("CC BY-NC-SA 3.0"));
    click("Download");
    EXPECT_THAT(find<QLabel>("Download status").text().toStdString(), HasSubstr("discarded"));
    EXPECT_FALSE(findDataSet("sick")->isPresent());
}

}  // namespace
}  // namespace wsdg::ui
