#pragma once

#include "models/game/sense_list_model.h"
#include "pages/game/game_state.h"
#include "views/panel.h"

class QAbstractButton;
class QListView;

namespace wsdg::ui {

/// The senses of the word in focus. The one that the user picks is the rival, and can be pinned.
class WordPanel : public Panel {
public:
    explicit WordPanel(GameState& state);

private:
    WordPanel(GameState& state, QListView* list);
    void showFocus();
    void showButtons();
    std::optional<SenseId> pickedSense() const;
    void togglePin();

    GameState& state_;
    SenseListModel model_;
    QListView* list_;
    QAbstractButton* correct_;
    QAbstractButton* pin_;
    QAbstractButton* reset_;
};

}  // namespace wsdg::ui
