#include "shell/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "base/version.h"
#include "bridge/editing.h"
#include "bridge/file_saver.h"
#include "bridge/text.h"
#include "io/locations.h"
#include "io/read_file.h"
#include "pages/game/what_if_menu.h"
#include "shell/main_window.h"
#include "shell/presentation.h"
#include "shell/workspace_menu.h"
#include "views/plot_export.h"

namespace wsdg::ui {
namespace {

constexpr int mostRecentFiles = 10;

void rememberFiles(const Paths& files) {
    QStringList recent = QSettings().value("files/recent").toStringList();
    for (const auto& file : files) {
        if (file != samplePath())
            recent.prepend(qt(std::filesystem::absolute(file).lexically_normal().string()));
    }
    recent.removeDuplicates();
    QSettings().setValue("files/recent", recent.mid(0, mostRecentFiles));
}

void addRecentMenu(QMenu& parent, Session& session) {
    QMenu* menu = parent.addMenu("Open &recent");
    QObject::connect(&session, &Session::filesOpened, menu, rememberFiles);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &session] {
        menu->clear();
        for (const QString& file : QSettings().value("files/recent").toStringList()) {
            menu->addAction(withoutShortcut(file), menu, [&session, file] { session.open({pathOf(file)}); });
        }
        menu->setEnabled(!menu->isEmpty());
    });
}

void askToOpen(QWidget& window, Session& session) {
    const QString last = QSettings().value("files/recent").toStringList().value(0);
    Paths files;
    for (const QString& file :
         QFileDialog::getOpenFileNames(&window, "Open", QFileInfo(last).path(),
                                       "Texts and corpora (*.txt *.md *.xml *.jsonl *.conllu *.zip);;Scenes "
                                       "and games (*.wsdg-scene *.wsdg-game);;All files (*)")) {
        files.push_back(pathOf(file));
    }
    if (!files.empty()) session.open(files);
}

void addSettingsFileActions(QMenu& menu, QWidget& window, Session& session) {
    menu.addAction("&Load settings…", &window, [&] {
        const std::string file =
            QFileDialog::getOpenFileName(&window, "Load settings", {}, "TOML (*.toml)").toStdString();
        if (file.empty()) return;
        session.attempt(
            [&] { session.setConfiguration(Configuration::fromToml(readText(file, megabyte), file)); });
    });
    menu.addAction("Save se&ttings…", &window, [&] {
        const auto path = askSavePath(&window, "settings", "toml");
        if (path)
            session.service<FileSaver>().save(*path,
                                              [saved = session.configuration()] { return saved.toToml(); });
    });
}

void addFileMenu(MainWindow& window, Session& session) {
    QMenu* menu = window.menuBar()->addMenu("&File");
    menu->addAction("&New text", QKeySequence::New, &window, [&] {
        session.showPage("game");
        session.service<Editing>().startNewText();
    });
    menu->addAction("&Open…", QKeySequence::Open, &window, [&] { askToOpen(window, session); });
    addRecentMenu(*menu, session);
    menu->addAction("Open the sa&mple", &window, [&] { session.openSample(); });
    menu->addAction("Open the classroom &pairs", &window, [&] {
        session.open({resourcePath("lessons/pairs.jsonl")});
        session.setConfiguration(Configuration::fromPreset("classroom"));
        session.showPage("game");
    });
    menu->addAction("Save the s&cene…", &window, [&] { askToSaveScene(&window, session); });
    addWorkspaceActions(*menu, window, session);
    menu->addSeparator();
    addSettingsFileActions(*menu, window, session);
    menu->addSeparator();
    menu->addAction("&Quit", QKeySequence("Ctrl+Q"), &window, &QWidget::close);
}

void addEditMenu(MainWindow& window, Session& session) {
    QMenu* menu = window.menuBar()->addMenu("&Edit");
    QAction* undo = session.undoStack().createUndoAction(menu, "&Undo");
    QAction* redo = session.undoStack().createRedoAction(menu, "&Redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction("Copy as &command", QKeySequence("Ctrl+Shift+C"), &window, [&] {
        const std::vector<std::string> command = window.currentPage().command();
        if (command.empty()) return session.showStatus("No command repeats what is on this page.");
        QApplication::clipboard()->setText(commandLine(command));
        session.showStatus("Copied: " + commandLine(command).simplified());
    });
}

void addRunMenu(MainWindow& window, Session& session) {
    QMenu* menu = window.menuBar()->addMenu("&Run");
    menu->addAction("&Run", QKeySequence("Ctrl+R"), &window, [&] { window.run(); });
    menu->addAction("&Cancel", QKeySequence("Ctrl+."), &window, [&] { session.jobs().cancelAll(); });
}

void addAppearanceMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu("&Appearance");
    auto* group = new QActionGroup(menu);
    for (const char* name : {"As the &system", "&Light", "&Dark"}) {
        const auto appearance = static_cast<Appearance>(group->actions().size());
        QAction* action = group->addAction(menu->addAction(name, menu, [appearance] {
            QSettings().setValue("appearance", static_cast<int>(appearance));
            applyTheme(appearance);
        }));
        action->setCheckable(true);
        action->setChecked(appearance == currentAppearance());
    }
}

void addHelpMenu(MainWindow& window) {
    window.menuBar()->addMenu("&Help")->addAction("&About", &window, [&] {
        QMessageBox::about(
            &window, "About WSDG Workbench",
            "<h3>WSDG Workbench " + qt(programVersion()) +
                "</h3><p>Word sense disambiguation as a game, after Tripodi and Navigli (2019): words "
                "are players, their senses are strategies, and an equilibrium is the answer.</p>"
                "<p>Free software under the GNU GPL, version 3 or later. Senses come from Princeton "
                "University's WordNet 3.0.</p>");
    });
}

}  // namespace

void addMenus(MainWindow& window, Session& session, const QList<QAction*>& pages, QAction* settings) {
    addFileMenu(window, session);
    addEditMenu(window, session);
    addRunMenu(window, session);
    QMenu* view = window.menuBar()->addMenu("&View");
    view->addActions(pages);
    view->addSeparator();
    view->addAction(settings);
    addAppearanceMenu(*view);
    view->addAction(makePresentationAction(window));
    addHelpMenu(window);
}

Appearance rememberedAppearance() {
    return static_cast<Appearance>(QSettings().value("appearance").toInt());
}

}  // namespace wsdg::ui
