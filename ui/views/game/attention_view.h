#pragma once

#include <vector>

#include "models/game/attention.h"
#include "views/game/focus_canvas.h"

namespace wsdg::ui {

/// A sentence under arcs: bold ones for the attention that the word in focus pays, and faint ones for what
/// each other word attends to most.
class AttentionView : public FocusCanvas {
public:
    /// It must be of the focus's word and scene. Without words, the note is shown.
    void setAttention(Attention attention, const QString& note = {});
    const Attention& attention() const { return attention_; }
    std::optional<std::uint32_t> termAt(QPointF point) const override;

protected:
    void paintFocus(QPainter& painter) const override;

private:
    /// Where the words stand. Those that don't fit are left off at both ends.
    struct Line {
        std::size_t first = 0;
        std::vector<double> x;
        double y = 0;
        bool isSlanted = false;
    };

    Line line() const;
    void paintArcs(QPainter& painter, const Line& line) const;

    Attention attention_;
    QString note_;
};

}  // namespace wsdg::ui
