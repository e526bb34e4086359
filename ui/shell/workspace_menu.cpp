#include "shell/workspace_menu.h"

#include <QFileDialog>

#include "base/error.h"
#include "bridge/fetched_data.h"
#include "bridge/run_list.h"
#include "bridge/text.h"
#include "bridge/user_texts.h"
#include "pages/data/data_dialog.h"
#include "pages/vectors/vectors_dialog.h"
#include "views/plot_export.h"

namespace wsdg::ui {
namespace {

void addWorkspaceMenu(QMenu& parent, QWidget& window, Session& session) {
    auto& workspace = session.service<OpenWorkspace>();
    QMenu* menu = parent.addMenu("&Workspace");
    menu->addAction("&New workspace…", &window, [&] {
        const auto path = askSavePath(&window, "workspace", "wsdg");
        if (!path) return;
        session.attempt([&] {
            if (exists(*path))
                throw Error(path->string(), "exists, and is left as it is; open it, or choose another name");
            workspace.open(*path);
        });
    });
    menu->addAction("&Open workspace…", &window, [&] {
        const QString file = QFileDialog::getOpenFileName(&window, "Open a workspace", {},
                                                          "Workspaces (*.wsdg);;All files (*)");
        if (!file.isEmpty()) workspace.open(pathOf(file));
    });
    menu->addAction("&Save workspace as…", QKeySequence("Ctrl+Shift+S"), &window, [&] {
        if (const auto path = askSavePath(&window, workspace.title(), "wsdg")) workspace.saveAs(*path);
    });
    menu->addSeparator();
    QAction* leave = menu->addAction("Back to the &unnamed workspace", &window, [&] {
        session.attempt([&] { workspace.open(Workspace::unnamedPath()); });
    });
    QObject::connect(menu, &QMenu::aboutToShow, leave,
                     [&workspace, leave] { leave->setEnabled(!workspace.isUnnamed()); });
    QObject::connect(&workspace, &OpenWorkspace::replaced, menu, [&] {
        if (window.isVisible())
            session.showStatus("Your work is saved in " + qt(workspace.file()->path().string()));
    });
}

void addFetchedCorporaMenu(QMenu& parent, QWidget& window, Session& session) {
    auto& data = session.service<FetchedData>();
    QMenu* menu = parent.addMenu("Open a &benchmark");
    const auto list = [menu, &data, &window, &session] {
        menu->clear();
        for (const auto& corpus : data.contents().corpusFiles)
            menu->addAction(qt(corpus.first), menu,
                            [&session, file = corpus.second] { session.open({file}); });
        menu->addSeparator();
        menu->addAction("Get more…", menu, [&window, &session] { showDialog<DataDialog>(session, window); });
    };
    list();
    QObject::connect(&data, &FetchedData::changed, menu, list);
    QObject::connect(&parent, &QMenu::aboutToShow, &data, &FetchedData::check);
}

void addTextsMenu(QMenu& parent, Session& session) {
    auto& texts = session.service<UserTexts>();
    QMenu* menu = parent.addMenu("&Your texts");
    auto* removal = new QMenu("&Delete", menu);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [&texts, menu, removal] {
        menu->clear();
        removal->clear();
        for (const UserText& text : texts.texts()) {
            const QString start = qt(text.name + ": " + text.text.substr(0, 400)).simplified();
            const QString label = withoutShortcut(menu->fontMetrics().elidedText(start, Qt::ElideRight, 420));
            menu->addAction(label, menu, [&texts, text] { texts.open(text); });
            removal->addAction(label, menu, [&texts, text] { texts.remove(text); });
        }
        menu->addSeparator();
        menu->addMenu(removal);
        menu->setEnabled(!texts.texts().empty());
    });
}

}  // namespace

void addWorkspaceActions(QMenu& menu, QWidget& window, Session& session) {
    addFetchedCorporaMenu(menu, window, session);
    addTextsMenu(menu, session);
    menu.addSeparator();
    addWorkspaceMenu(menu, window, session);
    menu.addAction("&Data…", &window, [&] { showDialog<DataDialog>(session, window); });
    menu.addAction("&Vectors…", &window, [&] { showDialog<VectorsDialog>(session, window); });
}

bool mayClose(QWidget& window, Session& session) {
    session.service<OpenWorkspace>().finish();
    if (!session.service<RunList>().hasUnsavedRuns() || window.property("mayLoseRuns").toBool()) return true;
    session.offer("A run isn't saved. To keep it, use File ▸ Workspace ▸ Save workspace as.",
                  "Quit without it", [&window] {
                      window.setProperty("mayLoseRuns", true);
                      window.close();
                  });
    return false;
}

}  // namespace wsdg::ui
