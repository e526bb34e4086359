#include "pages/sandbox/sandbox_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

#include "bridge/file_saver.h"
#include "bridge/text.h"
#include "sandbox/nfg.h"
#include "teach/game_file.h"
#include "theme/icons.h"
#include "views/controls.h"
#include "views/lab/game_editor.h"
#include "views/lab/lab_panels.h"
#include "views/lab/rules_bar.h"
#include "views/plot_export.h"

namespace wsdg::ui {

SandboxPage::SandboxPage(Session& session) : Page(session), state_(session.service<OpenSandbox>()) {
    const auto view = [this](LessonView kind) { return makeLabPanel(state_, kind); };
    auto* game =
        makeSplitter("sandbox/game", Qt::Vertical, {{makeEditorPanel(), 7}, {view(LessonView::Graph), 3}});
    stage_ =
        makeSplitter("sandbox/play", Qt::Vertical, {{makePortraitPanel(), 7}, {view(LessonView::Time), 3}});
    auto* ends = makeSplitter("sandbox/ends", Qt::Vertical,
                              {{makeStartPanel(), 1}, {view(LessonView::Equilibria), 1}});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(makeRulesBar(state_));
    column->addWidget(makeSplitter("sandbox/columns", Qt::Horizontal, {{game, 13}, {stage_, 14}, {ends, 10}}),
                      1);
    setContent(content);
}

QWidget* SandboxPage::makeEditorPanel() {
    auto* panel = new Panel("Payoffs", new GameEditor(state_, GameEditor::Scope::Everything));
    panel->setSubtitle("type, then press Enter");
    panel->addControl(makeButton("Add a player", [this] {
        session().attempt([this] {
            state_.change("new player", [](Lab& lab) { lab.game->addPlayer(newPlayerFor(*lab.game)); });
        });
    }));
    return panel;
}

QWidget* SandboxPage::makePortraitPanel() {
    Panel* panel = makeLabPanel(state_, LessonView::Phase);
    auto* player = named(new QComboBox, "Player in the picture");
    panel->addControl(makeFilmButton(session(), *this));
    panel->addControl(player);
    const auto follow = [this, player] {
        const auto& plane = state_.plane();
        player->clear();
        for (Player each = 0; plane && each < state_.game().populations(); ++each) {
            if (Plane::of(state_.game(), each)) player->addItem(qt(state_.game().players[each].name), each);
        }
        if (plane) player->setCurrentIndex(player->findData(plane->player()));
        player->setVisible(player->count() > 1 && !plane->isWhole());
    };
    follow();
    connect(&state_, &LabState::portraitChanged, player, follow);
    connect(player, &QComboBox::activated, this,
            [this, player] { state_.showPlayer(player->currentData().toUInt()); });
    return panel;
}

// Six players' sliders outgrow the window.
QWidget* SandboxPage::makeStartPanel() {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName("Starting shares");
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setMinimumWidth(285);
    scroller->setWidget(makeLabPanel(state_, LessonView::Players));
    return scroller;
}

QWidget* SandboxPage::makeHeader() {
    auto* classics = named(new QPushButton("Classic games   "), "Classic games");
    classics->setMenu(new QMenu(classics));
    for (const SmallGame& game : classicGames())
        classics->menu()->addAction(qt(game.title), this, [this, &game] { state_.open(game); });
    auto* title = named(new QLineEdit, "Title", "The game’s title");
    title->setMaximumWidth(340);
    connect(title, &QLineEdit::editingFinished, this, [this, title] {
        const std::string typed = title->text().simplified().toStdString();
        if (typed.empty() || typed == state_.game().title) return title->setText(qt(state_.game().title));
        state_.change("renaming", [&](Lab& lab) { lab.game->title = typed; });
    });
    const auto follow = [this, title] { title->setText(qt(state_.game().title)); };
    follow();
    connect(&state_, &LabState::changed, title, follow);

    QPushButton* open = makeButton("Open…", [this] {
        const QString file =
            QFileDialog::getOpenFileName(this, "Open a game", {}, "Games (*" + qt(gameExtension) + ')');
        if (!file.isEmpty()) session().attempt([&] { state_.open(readSmallGame(pathOf(file))); });
    });
    open->setIcon(icon("open"));
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(classics);
    row->addSpacing(12);
    row->addWidget(title, 1);
    row->addStretch();
    row->addWidget(open);
    row->addWidget(makeButton("Save…", [this] { askToSave(gameExtension, toToml); }));
    row->addWidget(makeButton("Export for Gambit…", [this] { askToSave(".nfg", toNfg); }));
    return header;
}

void SandboxPage::askToSave(std::string_view extension, std::string (*write)(const SmallGame&)) {
    const auto path = askSavePath(this, qt(state_.game().title), qt(extension.substr(1)));
    if (path)
        session().service<FileSaver>().save(*path, [write, game = state_.game()] { return write(game); });
}

Film SandboxPage::film() {
    return {stage_, state_.lastStep(), [this](int step) { state_.showStep(step); }};
}

}  // namespace wsdg::ui
