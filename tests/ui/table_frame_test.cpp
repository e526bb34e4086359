#include "views/table_frame.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTableView>

#include "bridge/file_saver.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

class TableFrameTest : public testing::Test {
protected:
    TableFrameTest() {
        frame.setTable(
            {{{"Lemma"}, {"Count"}}, {{"bank", 10.0}, {"=cmd", {}}, {"<b>Bass", 9.0}, {"art", 100.0}}});
    }

    std::vector<std::size_t> order() {
        std::vector<std::size_t> rows(frame.model().rowCount());
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = frame.model().sourceRow(static_cast<int>(row));
        return rows;
    }

    Session session{sharedResources()};
    TableFrame frame{session, "Lemmas"};
    QAbstractItemModelTester tester{&frame.model(), QAbstractItemModelTester::FailureReportingMode::Fatal};
};

TEST_F(TableFrameTest, SortsNumbersAsNumbersWithEmptyCellsLast) {
    frame.view().sortByColumn(1, Qt::AscendingOrder);
    EXPECT_THAT(order(), testing::ElementsAre(2, 0, 3, 1));
    frame.view().sortByColumn(1, Qt::DescendingOrder);
    EXPECT_THAT(order(), testing::ElementsAre(3, 0, 2, 1));
}

TEST_F(TableFrameTest, ExportsTheRowsThatPassTheFilter) {
    frame.findChild<QLineEdit*>()->setText("BA");
    const test::TempFolder folder;
    frame.save(folder / "rows.csv");
    frame.save(folder / "rows.tex");
    session.jobs().cancelAll();
    session.service<FileSaver>().finish();
    EXPECT_EQ(folder.read("rows.csv"), "Lemma,Count\nbank,10\n<b>Bass,9\n");
    EXPECT_THAT(folder.read("rows.tex"), testing::HasSubstr("\\textless{}b\\textgreater{}Bass & 9"));
}

TEST_F(TableFrameTest, ALongTableIsArrangedInAJobWhileItsRowsChange) {
    TableModel model(session.jobs());
    Table table{{{"Number"}}};
    for (int number = 0; number < 6000; ++number) table.rows.push_back({numberCell(number)});
    model.setTable(std::move(table));
    const auto before = model.copier({0});
    model.setFilter("599");
    model.sort(0, Qt::DescendingOrder);
    model.setRow(0, {numberCell(7)});
    model.setRow(6000, {numberCell(59'900)});
    EXPECT_EQ(model.rowCount(), 6001);

    finishJobs(session);
    EXPECT_EQ(model.rowCount(), 17);
    EXPECT_EQ(model.shownRow(6000), 0);
    EXPECT_EQ(model.shownRow(0), -1);
    EXPECT_EQ(before().rows[0][0], numberCell(0));
}

TEST_F(TableFrameTest, CopiesTheSelectionWithFormulasAsText) {
    frame.view().sortByColumn(1, Qt::AscendingOrder);
    frame.selectRow(1);
    frame.copy();
    finishJobs(session);
    EXPECT_EQ(QApplication::clipboard()->text(), "Lemma\tCount\n'=cmd\t\n");
}

}  // namespace
}  // namespace wsdg::ui
