#pragma once

#include "pages/game/game_state.h"
#include "pages/page.h"

namespace wsdg::ui {

class EmptyState;
class TextPanel;

/// One document's game: what happened, and why a word got its sense.
class GamePage : public Page {
public:
    explicit GamePage(Session& session);

    void run() override;
    std::vector<std::string> command() const override;
    QWidget* makeHeader() override;

    GameState& state() { return state_; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePanels();
    QWidget* makeWhyPanel();
    void showEmptiness();

    GameState state_;
    TextPanel* text_;
    EmptyState* content_;
};

}  // namespace wsdg::ui
