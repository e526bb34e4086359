#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QTextEdit>

#include "bridge/text.h"
#include "pages/page_list.h"
#include "shell/banner.h"
#include "theme/theme.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

using testing::HasSubstr;
using Shell = WindowTest;

TEST_F(Shell, ASettingIsMarkedResetAndUndone) {
    trigger("Settings");
    const int preset = session.configuration().settings.iterations;
    auto* iterations = window->findChild<QDoubleSpinBox*>("iterations");
    const auto& reset = find<QAbstractButton>("Reset " + iterations->accessibleName());
    EXPECT_FALSE(reset.isVisible());

    iterations->setValue(preset + 3);
    EXPECT_EQ(session.configuration().settings.iterations, preset + 3);
    EXPECT_EQ(find<QComboBox>("Preset").currentText(), "static, 1 change");
    EXPECT_TRUE(reset.isVisible());

    click(reset.accessibleName());
    EXPECT_EQ(iterations->value(), preset);
    session.undoStack().undo();
    EXPECT_EQ(iterations->value(), preset + 3);
}

TEST_F(Shell, CopiesTheCommandWithItsSettings) {
    Configuration configuration = Configuration::fromPreset("paper");
    configuration.assign("iterations=2");
    session.setConfiguration(configuration);
    trigger("Copy as command");
    EXPECT_THAT(
        QApplication::clipboard()->text().toStdString(),
        testing::MatchesRegex("wsdg disambiguate .*sample.data.xml.? --preset paper --set iterations=2"));
}

TEST(CommandLine, QuotesWhatAShellWouldRead) {
    const std::vector<std::string> arguments{"--text", "it's $(HOME)", "", "a\n"};
    EXPECT_EQ(commandLine(arguments), "wsdg --text 'it'\\''s $(HOME)' '' 'a\n'");
}

TEST_F(Shell, ABadFileGivesABannerAndKeepsTheCorpus) {
    const auto before = session.corpus();
    session.open({folder.write("<b>broken.xml", "<corpus><text")});
    settle();
    EXPECT_THAT(error(), HasSubstr("<b>broken.xml"));
    EXPECT_EQ(session.corpus(), before);
    for (const QLabel* label : window->banner().findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
}

TEST_F(Shell, OpensADroppedFileAndRemembersIt) {
    const QString file = qt((folder / "dropped.data.xml").string());
    std::filesystem::copy(samplePath(), pathOf(file));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    // On the text, which takes other drops itself.
    QApplication::sendEvent(find<QTextEdit>().viewport(), &enter);
    QApplication::sendEvent(find<QTextEdit>().viewport(), &drop);
    settle();
    EXPECT_EQ(session.corpusFiles(), Paths{pathOf(file)});
    EXPECT_EQ(QSettings().value("files/recent").toStringList(), QStringList{file});
}

TEST_F(Shell, RemembersItsLayout) {
    trigger("Settings");
    reopen();
    EXPECT_TRUE(find<QDockWidget>().isVisible());
}

TEST_F(Shell, ChangesItsAppearance) {
    trigger("Dark");
    EXPECT_EQ(window->grab().toImage().pixelColor(2, window->height() / 2), darkPalette().surface);
    trigger("Light");
    EXPECT_EQ(window->grab().toImage().pixelColor(2, window->height() / 2), lightPalette().surface);
}

TEST_F(Shell, EveryPageFitsASmallScreenAndNamesItsControls) {
    for (const PageEntry& entry : allPages()) {
        showPage(entry.name());
        EXPECT_LE(window->minimumSizeHint().width(), 1280) << entry.title;
        EXPECT_LE(window->minimumSizeHint().height(), 720) << entry.title;
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                   widget->focusProxy() == nullptr;
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (!isControl || (button != nullptr && !button->text().isEmpty())) continue;
            EXPECT_NE(widget->accessibleName(), "")
                << entry.title << ": " << widget->metaObject()->className();
        }
    }
}

TEST_F(Shell, TheThemesPicturesAreOfAKindThatQtReadsWithoutPlugins) {
    applyTheme(Appearance::Light);
    auto pictures = QRegularExpression(R"-(url\("(.*?)"\))-").globalMatch(qApp->styleSheet());
    ASSERT_TRUE(pictures.hasNext());
    while (pictures.hasNext()) {
        const QString file = pictures.next().captured(1);
        EXPECT_FALSE(QImage(file, "png").isNull()) << file.toStdString();
        EXPECT_TRUE(file.endsWith(".png"));
    }
}

}  // namespace
}  // namespace wsdg::ui
