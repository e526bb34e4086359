#pragma once

#include <QWidget>

#include "pages/game/game_state.h"

class QComboBox;
class QLabel;

namespace wsdg::ui {

/// The choice of document, and how its game came out.
class GameHeader : public QWidget {
public:
    explicit GameHeader(GameState& state);

private:
    void listDocuments();
    void showScore();

    GameState& state_;
    QComboBox* documents_;
    QLabel* score_;
    QLabel* detail_;
};

}  // namespace wsdg::ui
