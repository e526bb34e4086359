#pragma once

#include <QWidget>

#include "pages/game/game_state.h"

class QLabel;

namespace wsdg::ui {

/// The choice of document, and how its game came out.
class GameHeader : public QWidget {
public:
    explicit GameHeader(GameState& state);

private:
    void showScore();

    GameState& state_;
    QLabel* score_;
    QLabel* detail_;
};

}  // namespace wsdg::ui
