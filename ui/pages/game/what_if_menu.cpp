#include "pages/game/what_if_menu.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMenu>

#include "bridge/open_sandbox.h"
#include "bridge/text.h"
#include "pages/game/game_state.h"
#include "teach/scene_file.h"
#include "teach/word_games.h"
#include "views/controls.h"
#include "views/plot_export.h"

namespace wsdg::ui {
namespace {

// The chosen words first, then the nearest neighbours, then the rest of the game in the text's order.
QListWidget* makeWordList(const Focus& focus, const std::vector<std::uint32_t>& chosen) {
    std::vector<std::uint32_t> terms = chosen;
    terms.insert(terms.end(), focus.closest.begin(), focus.closest.end());
    terms.insert(terms.end(), focus.scene->wordGame().terms.begin(), focus.scene->wordGame().terms.end());
    auto* list = named(new QListWidget, "Words");
    std::set<std::uint32_t> listed;
    for (const std::uint32_t term : terms) {
        if (!focus.scene->wordGame().playerOf(term) || !listed.insert(term).second) continue;
        auto* item = new QListWidgetItem(
            focus.scene->wordsOf(term) + " · " + countText(focus.scene->shares(term, 0).size(), "sense"),
            list);
        item->setData(Qt::UserRole, term);
        item->setCheckState(std::ranges::count(chosen, term) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    return list;
}

void askForWords(QWidget* parent, GameState& state, const std::vector<std::uint32_t>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Play in the sandbox");
    QListWidget* list = makeWordList(*state.focus(), chosen);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeLabel("Tick from two to six words. Each keeps its three best senses."));
    column->addWidget(list);
    column->addWidget(buttons);

    const auto ticked = [list] {
        std::vector<std::uint32_t> terms;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                terms.push_back(list->item(row)->data(Qt::UserRole).toUInt());
        }
        return terms;
    };
    const auto check = [=] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(ticked().size() >= 2 && ticked().size() <= mostSmallPlayers);
    };
    check();
    QObject::connect(list, &QListWidget::itemChanged, dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(
        dialog, &QDialog::accepted, &state,
        [ticked, scene = state.focus()->scene, &session = state.session()] {
            session.attempt([&] {
                session.service<OpenSandbox>().open(smallGameOf(
                    *scene->wordNet, scene->document(), scene->replay, scene->request.settings, ticked()));
            });
        });
    dialog->open();
}

}  // namespace

void addWhatIfs(QMenu& menu, GameState& state, std::uint32_t term, std::optional<std::uint32_t> other) {
    const SharedScene scene = state.focus()->scene;
    if (!scene->document().terms[term].entry) return;
    if (other == term || (other && !scene->document().terms[*other].entry)) other.reset();
    const auto quoted = [&](std::uint32_t word) { return "“" + withoutShortcut(scene->wordsOf(word)) + "”"; };
    const auto add = [&](const QString& text, const QString& title,
                         const std::function<void(WhatIf&)>& change) {
        menu.addAction(text, &state, [=, &state] {
            if (state.document() == &scene->document()) state.editing().changeWhatIf(title, change);
        });
    };
    const WhatIf& now = scene->request.whatIf;
    if (now.removed.contains(term)) {
        add("Put " + quoted(term) + " back", "return of a word",
            [=](WhatIf& whatIf) { whatIf.removed.erase(term); });
    } else {
        add("Remove " + quoted(term) + " from the game", "removal of a word",
            [=](WhatIf& whatIf) { whatIf.removed.insert(term); });
    }
    if (other) {
        const bool isCut = now.edge(term, *other) == 0;
        add((isCut ? "Mend its edge with " : "Cut its edge with ") + quoted(*other), "change of edge",
            [=](WhatIf& whatIf) { whatIf.setEdge(term, *other, isCut ? 1 : 0); });
    }
    if (!scene->wordGame().playerOf(term)) return;
    menu.addAction("Play it with a few words in the sandbox…", &state,
                   [=, &state, window = menu.parentWidget()->window()] {
                       if (state.focus() && state.focus()->scene == scene)
                           askForWords(window, state, {term, other.value_or(term)});
                   });
}

QWidget* makeWhatIfButton(GameState& state) {
    auto* button = named(new QPushButton("What if   "), "What if",
                         "Remove the word, cut an edge, or take it to the sandbox");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, &state, [menu, &state] {
        menu->clear();
        if (state.isCurrent() && state.focus()->term)
            addWhatIfs(*menu, state, *state.focus()->term, state.focus()->partner);
        menu->addSeparator();
        menu->addAction("To change the prior, drag along a sense’s bar")->setEnabled(false);
    });
    return button;
}

void askToSaveScene(QWidget* parent, Session& session) {
    const auto path = askSavePath(parent, "what if", qt(sceneExtension.substr(1)));
    if (path) session.attempt([&] { session.service<Editing>().saveScene(*path); });
}

}  // namespace wsdg::ui
