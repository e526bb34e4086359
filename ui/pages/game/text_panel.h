#pragma once

#include "pages/game/game_state.h"
#include "views/plot_frame.h"

class QAbstractButton;

namespace wsdg::ui {

class TextView;

/// The selected document's text, to read and to edit.
class TextPanel : public PlotFrame {
public:
    explicit TextPanel(GameState& state);

    /// Has the text read, if an edit was cancelled before it was. Returns whether it did.
    bool readPendingEdit();

private:
    TextPanel(GameState& state, TextView* view);
    void followSelection();
    void showFocus();
    void turnPart(bool forwards);
    void showMenu(QPoint point);

    GameState& state_;
    TextView* view_;
    QAbstractButton* previous_;
    QAbstractButton* next_;
    std::weak_ptr<const Corpus> corpus_;  // With the next, which document the view was last given.
    std::size_t documentIndex_ = 0;
};

}  // namespace wsdg::ui
