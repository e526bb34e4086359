#pragma once

#include <QFrame>
#include <QTimer>

#include "pages/game/game_state.h"

class QAbstractButton;
class QLabel;
class QSlider;

namespace wsdg::ui {

/// Moves every view through the game's iterations, by hand or as a film.
class Scrubber : public QFrame {
public:
    explicit Scrubber(GameState& state);

private:
    void showFocus();
    void setPlaying(bool isPlaying);
    void advance();

    GameState& state_;
    QAbstractButton* play_;
    QSlider* slider_;
    QLabel* text_;
    QTimer timer_;
};

}  // namespace wsdg::ui
