#include "pages/correct/correct_page.h"

#include <QTest>
#include <QTextEdit>

#include "bridge/user_texts.h"
#include "corpus/corpus_files.h"
#include "pages/correct/sense_chooser.h"
#include "views/table_frame.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

class CorrectPageTest : public WindowTest {
protected:
    CorrectPageTest() {
        session.service<UserTexts>().open(text);
        settle();
        showPage("correct");
    }

    void press(Qt::Key key) {
        QTest::keyClick(&find<SenseChooser>(), key);
        settle();
    }
    const Table& queue() const { return find<TableFrame>("Least certain first").table(); }
    std::string cell(std::size_t row, std::size_t column) const {
        return cellText(queue().rows.at(row)[column], {});
    }

    const UserText text{"mine", "The <b>band</b> played a long set, and we left the bar."};
};

TEST_F(CorrectPageTest, KeysCorrectTheLeastCertainWordsAndMakeABenchmark) {
    EXPECT_TRUE(std::ranges::is_sorted(queue().rows, {}, [](const auto& row) { return row[1]; }));
    EXPECT_EQ(find<QTextEdit>("In context").toPlainText().toStdString(), text.text);
    const std::string guess = cell(1, 2);
    const bool guessedSecond = cell(0, 2).ends_with("02");
    press(guessedSecond ? Qt::Key_1 : Qt::Key_2);
    press(Qt::Key_Return);
    EXPECT_THAT(cell(0, 2), testing::EndsWith(guessedSecond ? "01" : "02"));
    EXPECT_EQ(cell(0, 3), "✎ corrected");
    EXPECT_EQ(cell(1, 3), "✓ confirmed");

    find<CorrectPage>().exportTo(folder / "mine.xml");
    settle();
    std::vector<std::string> gold;
    const Corpus corpus = readCorpus(folder / "mine.data.xml", session.wordNet());
    for (const Term& term : corpus.documents.at(0).terms) {
        for (const SenseId sense : term.gold) gold.push_back(session.wordNet().name(sense));
    }
    EXPECT_THAT(gold, testing::UnorderedElementsAre(cell(0, 2), guess));
}

TEST_F(CorrectPageTest, CorrectionsCanBeWithdrawnAndUndoneAndAreKeptWithTheirText) {
    press(Qt::Key_Return);
    press(Qt::Key_Left);
    press(Qt::Key_Backspace);
    EXPECT_EQ(cell(0, 3), "");
    trigger("Undo correction");
    reopen();
    showPage("correct");
    EXPECT_EQ(cell(0, 3), "✓ confirmed");
    Session next(sharedResources());
    const UserTexts& kept = next.service<UserTexts>();
    finishJobs(next);
    EXPECT_THAT(kept.texts(), testing::ElementsAre(text));
}

TEST_F(CorrectPageTest, ACancelledGameOffersToRunAgain) {
    window->run();
    session.jobs().cancelAll();
    EXPECT_FALSE(find<SenseChooser>().isVisible());
    click("Run");
    EXPECT_TRUE(find<SenseChooser>().isVisible());
}

}  // namespace
}  // namespace wsdg::ui
