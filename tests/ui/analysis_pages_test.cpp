#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

#include "bridge/benchmark.h"
#include "bridge/text.h"
#include "pages/priors/priors_page.h"
#include "support/program.h"
#include "views/figure_view.h"
#include "views/instance_panel.h"
#include "views/plot_export.h"
#include "views/table_frame.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

using testing::HasSubstr;

class AnalysisPages : public WindowTest {
protected:
    void showOnSample(const QString& page) {
        session.service<Benchmark>().choose("sample");
        showPage(page);
    }
    TableFrame& tableTitled(const QString& title) {
        for (TableFrame* frame : window->currentPage().findChildren<TableFrame*>()) {
            if (frame->title() == title) return *frame;
        }
        throw std::runtime_error("no such table");
    }
    void type(const QString& field, const QString& text) {
        find<QLineEdit>(field).setText(text);
        QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
        settle();
    }
    // Returns the bar's value.
    double clickBar(const QString& plot, std::size_t item, std::size_t series) {
        auto& view = find<FigureView>(plot);
        const double value = view.figure().series[series].values[item].value();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.positionOf(item, series, value / 2).toPoint());
        settle();
        return value;
    }
    void expectCommandRepeats(const QString& table) {
        auto arguments = window->currentPage().command();
        arguments.insert(arguments.end(), {"--format", "csv"});
        EXPECT_EQ(test::runWsdg(arguments).out, toCsv(tableTitled(table).table()));
    }
};

TEST_F(AnalysisPages, ErrorsOpensOnTheBuiltinBenchmarkAndPlaysItOnce) {
    showPage("errors");
    EXPECT_THAT(find<QLabel>("Findings").text().toStdString(), HasSubstr("far more evenly"));
    const auto& figure = find<FigureView>("Errors plot").figure();
    double instances = 0;
    for (const std::size_t series : {0, 1}) {
        for (const auto& value : figure.series[series].values) instances += *value;
    }
    ASSERT_EQ(session.service<RunList>().runs().size(), 1);
    EXPECT_EQ(instances, session.service<RunList>().runs()[0].score.instances);
    EXPECT_EQ(figure.items.back().name, "21+");
    const double wrongInTail = clickBar("Errors plot", figure.items.size() - 1, 1);
    EXPECT_EQ(tableTitled("Instances").table().rows.size(), wrongInTail);

    reopen();
    showPage("compare");
    EXPECT_EQ(session.service<RunList>().runs().size(), 1);
}

TEST_F(AnalysisPages, ABarOpensItsInstancesAndAnInstanceItsGame) {
    showOnSample("errors");
    click("Group by: POS");
    const double wrongVerbs = clickBar("Errors plot", 1, 1);
    const Table& listed = tableTitled("Instances").table();
    ASSERT_EQ(listed.rows.size(), wrongVerbs);
    const std::string id = std::get<std::string>(listed.rows[0].back());
    click("Open in Game");
    EXPECT_EQ(window->currentPage().accessibleName(), "Game");
    const Term& term =
        session.corpus()->documents[session.selection().document].terms[session.selection().term.value()];
    EXPECT_EQ(term.id, id);
    EXPECT_EQ(term.pos, Pos::Verb);
}

TEST_F(AnalysisPages, AStudyFromItsFirstRunToTheNextStartOfTheProgram) {
    showOnSample("errors");
    click("Group by: POS");
    clickBar("Errors plot", 0, 1);
    click("Open in Game");
    ASSERT_EQ(window->currentPage().accessibleName(), "Game");
    ASSERT_TRUE(session.selection().term);

    Configuration uniform = session.configuration();
    uniform.assign("prior=uniform");
    session.setConfiguration(uniform);
    showPage("compare");
    click("Run");
    EXPECT_THAT(toCsv(tableTitled("Settings that differ").table()), HasSubstr("prior,uniform,semcor"));
    const std::string tests = toCsv(tableTitled("Significance").table());
    ASSERT_TRUE(window->close());

    Session restarted(sharedResources());
    window = std::make_unique<MainWindow>(restarted);
    window->show();
    restarted.openSample();
    window->showPage("runs");
    finishJobs(restarted);
    std::vector<Cell> names;
    for (const auto& row : tableTitled("Runs").table().rows) names.push_back(row[1]);
    EXPECT_EQ(names, (std::vector<Cell>{"static, prior=uniform", "static"}));
    window->showPage("compare");
    finishJobs(restarted);
    EXPECT_EQ(toCsv(tableTitled("Significance").table()), tests);
    EXPECT_EQ(error(), "");
    window.reset();
}

TEST_F(AnalysisPages, SlicesCombineAndTheCommandRepeatsThem) {
    showOnSample("errors");
    click("Group by: Rank");
    type("Add a condition", "pos=verb");
    type("Add a condition", "rank > 1");
    EXPECT_EQ(tableTitled("Groups").table().rows[0][0], Cell(2.0));
    expectCommandRepeats("Groups");
    click("Remove rank>1");
    EXPECT_EQ(tableTitled("Groups").table().rows[0][0], Cell(1.0));
    type("Add a condition", "verbs");
    EXPECT_THAT(error(), HasSubstr("not a condition"));
}

TEST_F(AnalysisPages, EveryViewOfErrorsDrawsAlsoWithNothingToShow) {
    showOnSample("errors");
    for (const std::size_t isEmpty : {0, 1}) {
        if (isEmpty == 1) type("Add a condition", "rank>99");
        for (const QString facet :
             {"Polysemy", "Rank", "POS", "Set", "Document", "Lemma", "Confusion", "Confidence", "Game"}) {
            for (const QString& button :
                 {"Group by: " + facet, QString("Axes: Log"), QString("Measure: Rates"),
                  QString("Axes: Linear"), QString("Measure: Counts")}) {
                click(button);
                EXPECT_EQ(find<FigureView>("Errors plot").figure().items.empty(), isEmpty == 1);
            }
        }
    }
    EXPECT_EQ(error(), "");
}

TEST_F(AnalysisPages, AUsersTextStaysText) {
    folder.write("odd.gold.key.txt", "t0 bank%1:14:00::\n");
    session.open(
        {folder.write("odd.data.xml", R"(<corpus lang="en"><text id="&lt;b&gt;d&lt;/b&gt;"><sentence id="s">
        <wf lemma="x" pos="X">&lt;i&gt;%1&lt;/i&gt;</wf><instance id="t0" lemma="bank" pos="NOUN">bank</instance>
        </sentence></text></corpus>)")});
    settle();
    showPage("errors");
    session.service<Benchmark>().importKeyFile(folder.write("<u>=1.key", "t0 bank%1:17:01::\n"));
    settle();
    click("Group by: Document");
    EXPECT_THAT(capturePlot(find<FigureView>("Errors plot"), "svg")(), HasSubstr("&lt;b&gt;d&lt;/b&gt;"));
    EXPECT_THAT(find<QLabel>("Sentence").text().toStdString(), HasSubstr("&lt;i&gt;%1&lt;/i&gt;"));
    showPage("compare");
    EXPECT_THAT(capturePlot(find<FigureView>("Wins and losses plot"), "svg")(), HasSubstr("&lt;u&gt;=1"));
    EXPECT_EQ(find<QLabel>("Verdict").textFormat(), Qt::PlainText);
}

TEST_F(AnalysisPages, PriorsStartOnThePaperAndFollowTheSettings) {
    showOnSample("priors");
    EXPECT_THAT(window->currentPage().command(), testing::Contains("paper"));
    expectCommandRepeats("Priors");
    const auto& scores = find<FigureView>("Priors plot").figure();
    const auto& mixtures = find<FigureView>("Mixture plot").figure();
    EXPECT_EQ(scores.items[5].name, "gold (oracle)");
    EXPECT_EQ(mixtures.series[2].values.front(), scores.series[2].values[1]);
    EXPECT_EQ(mixtures.series[2].values.back(), scores.series[2].values[5]);

    type("Lemma", "bank");
    find<QSlider>("Share of the second prior").setValue(0);
    const auto& firstSense = find<FigureView>("Lemma plot").figure().series[0].values;
    EXPECT_NEAR(*firstSense.front(), 10, 1e-3);
    EXPECT_EQ(firstSense.back(), firstSense[1]);

    Configuration changed = session.configuration();
    changed.assign("iterations=1");
    session.setConfiguration(changed);
    settle();
    EXPECT_THAT(window->currentPage().command(), testing::Contains("iterations=1"));
    expectCommandRepeats("Priors");
}

TEST_F(AnalysisPages, ABadCountsFileLeavesThePriorsAsTheyWere) {
    showOnSample("priors");
    auto& page = dynamic_cast<PriorsPage&>(window->currentPage());
    page.setSources({{NamedCounts::ofFile(folder.write("mine.tsv", "bank%1:14:00::\t9\n"))}});
    settle();
    page.setSources({{NamedCounts::ofFile(folder.write("bad.tsv", "bank%1:14:00::\tnine\n"))}});
    settle();
    EXPECT_THAT(error(), HasSubstr("bad.tsv:1"));
    EXPECT_TRUE(find<FigureView>("Priors plot").isVisible());
    EXPECT_EQ(find<FigureView>("Priors plot").figure().items.back().name, "mine");
}

TEST_F(AnalysisPages, AKeptOracleIsComparedButNeverBest) {
    showOnSample("errors");
    showPage("priors");
    clickBar("Priors plot", 6, 2);
    click("Keep as run");
    showPage("compare");
    const auto& rows = tableTitled("F1 of every system").table().rows;
    ASSERT_EQ(rows.size(), 3);
    EXPECT_GT(rows[1][1], rows[0][1]);
    EXPECT_EQ(rows[0].back(), Cell("best"));
    EXPECT_THAT(find<QComboBox>("System A").currentText().toStdString(), HasSubstr("(oracle)"));
    EXPECT_THAT(toCsv(tableTitled("Settings that differ").table()),
                HasSubstr("prior,gold+lfs (oracle),semcor"));
    expectCommandRepeats("Significance");
    EXPECT_EQ(Cell(numberCell(tableTitled("Instances").table().rows.size())),
              tableTitled("Significance").table().rows[0][7]);
}

}  // namespace
}  // namespace wsdg::ui
