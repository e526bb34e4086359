#pragma once

#include <cstdint>
#include <optional>

#include "models/game/focus.h"
#include "views/canvas.h"

namespace wsdg::ui {

/// A plot of the word in focus, in which other words can be pointed at: a click selects one, and
/// Shift with a click makes it the partner.
class FocusCanvas : public Canvas {
    Q_OBJECT

public:
    /// Null clears the plot.
    void showFocus(SharedFocus focus);
    const SharedFocus& focus() const { return focus_; }
    virtual std::optional<std::uint32_t> termAt(QPointF point) const = 0;

signals:
    void termClicked(std::uint32_t term, bool withShift);

protected:
    /// Only called for a word that plays.
    virtual void paintFocus(QPainter& painter) const = 0;

    void paint(QPainter& painter) const final;
    QString tipAt(QPointF point) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    bool hasPlayer() const { return focus_ && focus_->player; }
    QColor colourOf(SenseId sense) const;

private:
    SharedFocus focus_;
};

}  // namespace wsdg::ui
