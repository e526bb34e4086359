#pragma once

#include "pages/game/game_state.h"
#include "views/plot_frame.h"

namespace wsdg::ui {

class HeatMap;
class Segments;

/// The payoff matrix of the word in focus and its partner, or the matrices A and Z.
class MatrixPanel : public PlotFrame {
public:
    explicit MatrixPanel(GameState& state);

private:
    enum class Kind { Pair, Weights, Similarities };

    MatrixPanel(GameState& state, HeatMap* map);
    Kind kind() const;
    void showFocus();
    void showPair(const Focus& focus);
    void showLarge(const Focus& focus);
    void chooseCell(int row, int column);

    GameState& state_;
    HeatMap* map_;
    Segments* kinds_;
    SharedScene scene_;  // With the next, what the A or Z on show was made from.
    PlayerRange players_;
    JobRunner builder_;
};

}  // namespace wsdg::ui
