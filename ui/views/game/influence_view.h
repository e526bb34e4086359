#pragma once

#include <vector>

#include "views/game/focus_canvas.h"

namespace wsdg::ui {

/// Why the leading sense is ahead: a bar for the prior and for each strong neighbour, to the right if it
/// favours the leader and to the left if it favours the rival.
class InfluenceView : public FocusCanvas {
public:
    struct Bar {
        QString label;
        double margin;
        std::optional<std::uint32_t> term;
        bool isToScale = true;  ///< Not so for a prior that only sets the start, in other units.
    };

    /// As many as fit; the last sums up the other neighbours.
    std::vector<Bar> bars() const;
    QRectF boxOf(std::size_t bar) const;
    std::optional<std::uint32_t> termAt(QPointF point) const override;

protected:
    void paintFocus(QPainter& painter) const override;

private:
    bool isInLogOdds() const;
    void paintSides(QPainter& painter) const;
};

}  // namespace wsdg::ui
