#include "pages/pairs/pairs_page.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#include "views/table_frame.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

class PairsPageTest : public WindowTest {
protected:
    PairsPageTest() {
        session.setConfiguration(Configuration::fromPreset("wordnet"));
        page = &showPage<PairsPage>("pairs");
    }

    std::string label(const QString& name) const { return find<QLabel>(name).text().toStdString(); }
    TableFrame& misses() const { return find<TableFrame>("Worst misses"); }

    PairsPage* page;
};

TEST_F(PairsPageTest, ScoresWhatIsTyped) {
    EXPECT_THAT(label("Verdict on the pair"), testing::HasSubstr("label yes ✓"));
    find<QPlainTextEdit>("Sentence 1").setPlainText("<b>Of the</b>");
    find<QPlainTextEdit>("Sentence 2").setPlainText("We fished from the bank.");
    QTest::keyClicks(&find<QLineEdit>("Target word"), "bank");
    settle();
    EXPECT_THAT(label("Verdict on the pair"), testing::HasSubstr("the word 'bank' is not in '<b>Of"));
    find<QPlainTextEdit>("Sentence 1").setPlainText("We fished from the bank.");
    settle();
    EXPECT_EQ(label("Score of the pair"), "Score 1.00");
    EXPECT_EQ(error(), "");
}

TEST_F(PairsPageTest, DraggingTheThresholdChangesTheMissesWhichOpenOnTheGamePage) {
    click("Set: Words");
    auto& plot = find<QWidget>("Plot of the scores");
    QTest::mousePress(&plot, Qt::LeftButton, {}, plot.rect().center());
    QTest::mouseMove(&plot, {0, 20});
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, {0, 20});
    settle();
    EXPECT_THAT(label("Figures of the set"),
                testing::AllOf(testing::HasSubstr("50.0"), testing::HasSubstr("at this threshold")));
    ASSERT_EQ(misses().table().rows.size(), 12);

    const auto row = misses().table().rows.front();
    emit misses().rowActivated(0);
    settle();
    EXPECT_EQ(window->currentPage().accessibleName(), "Game");
    const Document& document = session.corpus()->documents.at(0);
    EXPECT_EQ(Cell(document.text), row.at(3));
    EXPECT_EQ(Cell(document.terms.at(session.selection().term.value()).lemma), row.at(2));
}

TEST_F(PairsPageTest, ABadFileLeavesTheLastSetInPlace) {
    const auto own = folder.write("own.csv", "sentence1,sentence2\nA dog barks.,A hound bays.\n");
    page->openFile(own);
    settle();
    EXPECT_EQ(misses().table().rows.size(), 1);
    page->openFile(folder.write("bad.csv", "sentence1,sentence2\nAlone.\n"));
    settle();
    EXPECT_THAT(error(), testing::HasSubstr("bad.csv:2: a column is missing"));
    EXPECT_THAT(page->command(), testing::IsSupersetOf({std::string("score"), own.string()}));
}

}  // namespace
}  // namespace wsdg::ui
