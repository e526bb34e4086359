#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <cmath>

#include "bridge/open_grid.h"
#include "bridge/text.h"
#include "pages/vectors/vectors_dialog.h"
#include "views/heat_map.h"
#include "views/table_frame.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

class GridPageTest : public WindowTest {
protected:
    GridPageTest() {
        session.open(
            {folder.write("e.toml", "[grid]\nprior = ['uniform', 'semcor']\niterations = [0, 3]\n")});
        settle();
    }

    const HeatMapData& map() const { return find<HeatMap>("Heat map of the grid").data(); }
    std::size_t runCount() { return session.service<RunList>().runs().size(); }
};

TEST_F(GridPageTest, PlaysOnlyWhatIsMissing) {
    EXPECT_THAT(map().values, testing::AllOf(testing::SizeIs(4), testing::Each(testing::IsNan())));
    click("Play or stop the grid");
    EXPECT_EQ(runCount(), 4);
    EXPECT_GT(map().at({1, 1}), map().at({1, 0}));

    auto& another = find<QLineEdit>("Columns: another value");
    another.setText("-1");
    QTest::keyClick(&another, Qt::Key_Return);
    EXPECT_THAT(error(), testing::HasSubstr("'iterations' takes"));
    another.setText("7");
    QTest::keyClick(&another, Qt::Key_Return);
    find<QListWidget>("Rows: values").item(0)->setCheckState(Qt::Unchecked);
    QTest::qWait(1);
    ASSERT_EQ(map().values.size(), 3);
    EXPECT_TRUE(std::isnan(map().at({0, 2})));
    click("Play or stop the grid");
    EXPECT_EQ(runCount(), 5);
    const std::string file = window->currentPage().command().at(1);
    settle();
    EXPECT_EQ(readGrid(file).labelsOf(2).back(), "7");
}

TEST_F(GridPageTest, ACellOpensInErrors) {
    click("Play or stop the grid");
    auto& view = find<HeatMap>("Heat map of the grid");
    for (int times = 0; times < 2; ++times)
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.boxOf({0, 1}).center().toPoint());
    settle();
    EXPECT_EQ(window->currentPage().accessibleName(), "Errors");
    const RunList& runs = session.service<RunList>();
    EXPECT_EQ(runs.find(*runs.current())->name, "e: uniform × 3");
}

TEST_F(GridPageTest, TheVectorsDialogAddsAndUsesAFile) {
    VectorsDialog& dialog = showDialog<VectorsDialog>(session, *window);
    click("Add a file…");
    find<QLineEdit>("File").setText(qt(folder.write("pets.txt", "bank 1 0\ncat 1 1\n").string()));
    find<QLineEdit>("Name").setText("pets");
    click("Add");
    EXPECT_THAT(find<QLabel>("Coverage").text().toStdString(), testing::HasSubstr("Covers 4 of"));
    const auto showsCat = [](const TableFrame* frame) {
        return frame->table().rows.at(0).at(0) == Cell("cat");
    };
    EXPECT_TRUE(std::ranges::any_of(dialog.findChildren<TableFrame*>(), showsCat));
    click("Use for words");
    EXPECT_EQ(session.configuration().settings.wordVectors, "pets");
}

}  // namespace
}  // namespace wsdg::ui
