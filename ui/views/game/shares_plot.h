#pragma once

#include <functional>
#include <vector>

#include <qcustomplot.h>

#include "models/game/focus.h"

namespace wsdg::ui {

/// The share of each of a word's senses, by iteration. The senses that matter are named at their ends.
class SharesPlot : public QCustomPlot {
public:
    /// `onIteration` hears of the iteration that the user points at.
    explicit SharesPlot(std::function<void(int)> onIteration);

    void showFocus(SharedFocus focus);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct EndLabel {
        QCPItemText* item;
        double share;
    };

    void rebuild();
    void addSense(std::size_t index, bool isNamed);
    void spreadLabels();

    std::function<void(int)> onIteration_;
    SharedFocus focus_;
    std::vector<EndLabel> labels_;  // From the top.
};

}  // namespace wsdg::ui
