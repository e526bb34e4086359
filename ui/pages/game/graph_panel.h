#pragma once

#include "pages/game/game_state.h"
#include "views/plot_frame.h"

class QLabel;
class QSlider;
class QStackedWidget;

namespace wsdg::ui {

class AttentionView;
class GraphView;
class Segments;

/// The word graph, round the word in focus or of the whole text, or an encoder's attention.
class GraphPanel : public PlotFrame {
public:
    explicit GraphPanel(GameState& state);

private:
    enum class Scope { Word, All, Attention };

    GraphPanel(GameState& state, QStackedWidget* plots);
    QWidget* makeFooter();
    Scope scope() const;
    Table table() const;
    void offerEncoder();
    void showAttention(const SharedFocus& focus);
    void showFocus();
    void showWhole(const SharedFocus& focus);
    void showGraph(const SharedFocus& focus, std::shared_ptr<const WordGraph> graph);
    void applyThreshold();

    GameState& state_;
    GraphView* view_;
    AttentionView* attention_;
    Segments* scope_;
    QSlider* threshold_;
    QLabel* thresholdText_;
    SharedScene wholeScene_;  // With the next, what `whole_` is, or will be, the graph of.
    PlayerRange wholePlayers_;
    std::shared_ptr<const WordGraph> whole_;
    JobRunner layout_;
    JobRunner encoder_;
};

}  // namespace wsdg::ui
