#pragma once

#include "pages/game/game_state.h"
#include "views/plot_frame.h"

class QStackedWidget;

namespace wsdg::ui {

class SenseMapView;
class SharesPlot;

/// The senses of the word in focus: their shares over time, or their places among the neighbours' senses.
class DynamicsPanel : public PlotFrame {
public:
    explicit DynamicsPanel(GameState& state);

private:
    DynamicsPanel(GameState& state, QStackedWidget* plots);
    void showFocus();
    void showMap(const SharedFocus& focus);
    Table table() const;

    GameState& state_;
    QStackedWidget* plots_;
    SharesPlot* shares_;
    SenseMapView* map_;
    JobRunner projector_;
};

}  // namespace wsdg::ui
