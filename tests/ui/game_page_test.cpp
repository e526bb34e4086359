#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QSlider>
#include <QXmlStreamReader>

#include "bridge/text.h"
#include "eval/score.h"
#include "game_test.h"
#include "support/scoped_variable.h"
#include "support/tiny_hub.h"
#include "support/tiny_model.h"
#include "views/game/attention_view.h"
#include "views/game/graph_view.h"
#include "views/game/influence_view.h"
#include "views/game/sense_map_view.h"
#include "views/heat_map.h"
#include "views/plot_frame.h"

namespace wsdg::ui {
namespace {

TEST_F(GameTest, OpensOnTheEnginesAnswersWithAWordExplained) {
    const Outcome outcome = Engine(session.resources(), session.configuration().settings).play(document());
    for (std::uint32_t term = 0; term < document().terms.size(); ++term) {
        if (const auto answer = outcome.answer(term)) {
            EXPECT_EQ(text().focus()->leadOf(term)->sense, answer->sense);
        }
    }
    EXPECT_EQ(find<QLabel>("Score").text(), "F1 " + numberText(scoreOf(document(), outcome).f1(), 1));
    EXPECT_TRUE(focus().why.rival);
}

TEST_F(GameTest, OneSelectionLinksEveryView) {
    const QAbstractItemModelTester tester(find<QListView>().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    clickWord("bank");
    clickWord("mouth", Qt::ControlModifier);
    EXPECT_EQ(session.selection().term, termOf("bank"));
    EXPECT_EQ(find<QListView>().model()->rowCount(), 10);
    EXPECT_EQ(find<HeatMap>().data().rows[0].text, "bank.n.01");
    EXPECT_EQ(find<HeatMap>().data().columns[0].text, "mouth.n.01");

    auto& graph = find<GraphView>();
    const std::uint32_t neighbour = graph.graph()->nodes[3].term;
    clickAt(graph, graph.pointOf(3));
    EXPECT_EQ(session.selection().term, neighbour);
    EXPECT_EQ(text().focus()->term, neighbour);
}

TEST_F(GameTest, AnotherPageOpensAWordOfAnotherDocument) {
    showPage("runs");
    session.showOnGamePage({2, 60});
    settle();
    EXPECT_EQ(focus().scene->document().id, session.corpus()->documents[2].id);
    EXPECT_EQ(focus().term, 60U);
    EXPECT_TRUE(text().viewport()->rect().contains(text().boxOfTerm(60).toRect()));
}

TEST_F(GameTest, TheBarsAddUpToTheLeadAtAnEquilibrium) {
    set({"iterations=200", "tolerance=0.00001"});
    clickWord("spring");
    double total = 0;
    for (const auto& bar : find<InfluenceView>().bars()) total += bar.margin;
    EXPECT_NEAR(total, std::log(focus().why.leaderShare / focus().why.rivalShare), 0.01);
}

TEST_F(GameTest, TheScrubberGoesBackToThePrior) {
    click("Go to the start");
    for (std::uint32_t term = 0; term < document().terms.size(); ++term) {
        if (const auto lead = text().focus()->leadOf(term)) {
            EXPECT_EQ(lead->rank, lead->rankAtStart);
        }
    }
    find<QSlider>("Iteration").setValue(2);
    settle();
    EXPECT_EQ(find<GraphView>().focus()->iteration, 2);
}

TEST_F(GameTest, APinHoldsAWordUntilItIsResetAndResetCanBeUndone) {
    clickWord("bank");
    const QString free = senseOf("bank");
    auto& list = find<QListView>();
    clickAt(*list.viewport(), list.visualRect(list.model()->index(2, 0)).center());
    const QString picked = focus().scene->nameOf(focus().why.rival.value());
    click("Pin");
    EXPECT_EQ(senseOf("bank"), picked);
    click("Reset");
    EXPECT_EQ(senseOf("bank"), free);
    session.undoStack().undo();
    settle();
    EXPECT_EQ(senseOf("bank"), picked);
}

TEST_F(GameTest, TheGraphZoomsPansAndDrags) {
    auto& graph = find<GraphView>();
    const auto drag = [&](QPoint from, QPoint by) {
        QTest::mousePress(&graph, Qt::LeftButton, {}, from);
        QTest::mouseMove(&graph, from + by);
        QTest::mouseRelease(&graph, Qt::LeftButton, {}, from + by);
    };
    const QPointF centre = graph.pointOf(0);
    const QPointF other = graph.pointOf(1);
    drag(other.toPoint(), {20, 0});
    drag({2, 2}, {0, 10});
    EXPECT_EQ((graph.pointOf(1) - other).toPoint(), QPoint(20, 10));
    EXPECT_EQ((graph.pointOf(0) - centre).toPoint(), QPoint(0, 10));
    EXPECT_FALSE(session.selection().term);

    click("Fit the graph to the panel");
    QWheelEvent wheel(centre, centre, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&graph, &wheel);
    EXPECT_EQ(graph.pointOf(1).toPoint(), (centre + 1.25 * (other - centre)).toPoint());

    const QImage before = graph.grab().toImage();
    find<QSlider>("Edge threshold").setValue(90);
    EXPECT_NE(graph.grab().toImage(), before);
}

TEST_F(GameTest, ShowsTheWholeGraphAndTheMatrices) {
    const WordGame wordGame = focus().scene->wordGame();
    click("Graph: All");
    EXPECT_EQ(find<GraphView>().graph()->nodes.size(), wordGame.terms.size());

    auto& map = find<HeatMap>();
    click("Matrix: A");
    for (const auto& [neighbour, weight] : neighbours(wordGame.game, 5))
        EXPECT_EQ(map.data().at({5, int(neighbour)}), weight);
    clickAt(map, map.boxOf({40, 70}).center());
    EXPECT_EQ(focus().term, wordGame.terms[40]);
    EXPECT_EQ(focus().partner, wordGame.terms[70]);

    click("Matrix: Z");
    EXPECT_EQ(map.data().rows.size(), wordGame.senses.size());
    EXPECT_EQ(map.data().at({0, int(wordGame.game.layout.first(1))}),
              payoffMatrix(wordGame.game, 0, 1)[0][0]);
}

TEST_F(GameTest, TheSenseMapPutsTheWiderSpreadFirst) {
    clickWord("bank");
    click("Senses: Map");
    const SenseMap& map = find<SenseMapView>().map();
    EXPECT_EQ(std::ranges::count(map.points, termOf("bank"), &SenseMap::Point::term), 10);
    EXPECT_GE(map.varianceShown[0], 0.95 * map.varianceShown[1]);
    EXPECT_GT(map.varianceShown[1], 1.0 / static_cast<double>(map.points.size()));
}

TEST_F(GameTest, AWordBeyondTheRecordedWindowIsPlayedInItsOwn) {
    set({"window=60"}, "paper");
    const std::uint32_t last = termOf(document().terms.back().lemma);
    ASSERT_FALSE(focus().scene->records(document().terms.size() - 1));
    session.select({0, document().terms.size() - 1});
    settle();
    EXPECT_TRUE(focus().player);
    EXPECT_EQ(focus().leadOf(last)->sense, focus().scene->replay.outcome.answer(last)->sense);
}

TEST_F(GameTest, AGameThatFailsLeavesNoOldAnswersOnShow) {
    set({"sense-vectors=no-such-table"});
    EXPECT_THAT(error(), testing::HasSubstr("no-such-table"));
    EXPECT_EQ(text().focus(), nullptr);
    session.undoStack().undo();
    settle();
    EXPECT_EQ(error(), "");
    EXPECT_TRUE(text().isUpToDate());
}

TEST_F(GameTest, EveryPlotExportsInEveryFormat) {
    openFile("marks.txt", "The <b>river</b> & its bank held water.");
    for (const QFrame* panel : find<GamePage>().findChildren<QFrame*>()) {
        const auto* frame = dynamic_cast<const PlotFrame*>(panel);
        if (frame == nullptr) continue;
        SCOPED_TRACE(frame->title().toStdString());
        for (const char* name : {"plot.png", "plot.svg", "plot.pdf", "plot.csv"}) frame->save(folder / name);
        settle();
        EXPECT_EQ(QImage(qt((folder / "plot.png").string())).size(), 3 * frame->plot().size());
        EXPECT_THAT(folder.read("plot.pdf"), testing::StartsWith("%PDF"));
        EXPECT_GT(lines(folder.read("plot.csv")).size(), 2U);
        QXmlStreamReader svg(QByteArray::fromStdString(folder.read("plot.svg")));
        int texts = 0;
        while (!svg.atEnd())
            texts += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text" ? 1 : 0;
        EXPECT_FALSE(svg.hasError());
        EXPECT_GT(texts, 0);
    }
}

class GameWithHub : public GameTest {
protected:
    GameWithHub() { test::writeTinyModel(folder / "source"); }

    void acceptOffer() {
        QPushButton* button = window->findChild<QFrame*>("banner")->findChild<QPushButton*>();
        EXPECT_THAT(button->text().toStdString(), testing::MatchesRegex("Download [0-9.]+ .B"));
        EXPECT_FALSE(exists(folder / "hub/models--owner--tiny"));
        click(button->accessibleName());
    }

    test::LoopbackServer server{
        [this](const auto& request) { return test::hubResponse(request, folder / "source"); }};
    test::ScopedVariable endpoint{"HF_ENDPOINT", server.url()};
    test::ScopedVariable cache{"HF_HUB_CACHE", folder / "hub"};
    test::ScopedVariable online{"HF_HUB_OFFLINE", ""};
    test::ScopedVariable token{"HF_TOKEN", ""};
};

TEST_F(GameWithHub, APresetWaitsUntilItsModelsSizeIsAccepted) {
    set({"encoder=owner/tiny", "band=attention"}, "paper");
    EXPECT_EQ(session.configuration().preset, defaultPreset);
    acceptOffer();
    EXPECT_EQ(focus().scene->request.settings.band, Band::Attention);
}

TEST_F(GameWithHub, AModelThatDoesNotExistGivesABanner) {
    set({"encoder=../no/such/folder", "band=attention"}, "paper");
    EXPECT_THAT(error(), testing::HasSubstr("../no/such/folder"));
    set({"encoder=../no/such/folder"});
    click("Graph: Attention");
    EXPECT_THAT(error(), testing::HasSubstr("../no/such/folder"));
}

TEST_F(GameWithHub, AttentionIsOfferedAndThenDrawnOverTheSentence) {
    set({"encoder=owner/tiny"});
    openFile("short.txt", "It rained. The river left its bank.");
    clickWord("bank");
    click("Graph: Attention");
    acceptOffer();
    const Attention& attention = find<AttentionView>().attention();
    ASSERT_EQ(attention.words.size(), 5U);
    EXPECT_EQ(attention.words[attention.centre].text, "bank");
    EXPECT_GT(attention.words[attention.centre].paid[1], 0);
}

}  // namespace
}  // namespace wsdg::ui
