#pragma once

#include "pages/game/game_state.h"
#include "views/plot_frame.h"

class QLabel;
class QSlider;

namespace wsdg::ui {

class GraphView;
class Segments;

/// The word graph: round the word in focus, or of the whole text.
class GraphPanel : public PlotFrame {
public:
    explicit GraphPanel(GameState& state);

private:
    GraphPanel(GameState& state, GraphView* view);
    void showFocus();
    void showWhole(const SharedFocus& focus);
    void showGraph(const SharedFocus& focus, std::shared_ptr<const WordGraph> graph);
    void applyThreshold();

    GameState& state_;
    GraphView* view_;
    Segments* scope_;
    QSlider* threshold_;
    QLabel* thresholdText_;
    SharedScene wholeScene_;  // With the next, what `whole_` is, or will be, the graph of.
    PlayerRange wholePlayers_;
    std::shared_ptr<const WordGraph> whole_;
    JobRunner layout_;
};

}  // namespace wsdg::ui
