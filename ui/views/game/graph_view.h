#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "views/game/focus_canvas.h"

namespace wsdg::ui {

/// Words as rings of their senses' shares. The focus's edges take the colour of the sense that they
/// favour. The wheel zooms, and dragging moves a word or the whole.
class GraphView : public FocusCanvas {
public:
    /// The graph must be of the focus's scene. One with the same words keeps the zoom and the places.
    void showGraph(SharedFocus focus, std::shared_ptr<const WordGraph> graph);
    const WordGraph* graph() const { return graph_.get(); }
    /// Hides the edges that are lighter.
    void setThreshold(double weight);
    /// Undoes all zooming and dragging.
    void fit();

    QPointF pointOf(std::size_t node) const;
    std::optional<std::uint32_t> termAt(QPointF point) const override;

protected:
    void paintFocus(QPainter& painter) const override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF field() const;
    QSizeF scale() const;
    double radiusOf(std::size_t node) const;
    std::optional<std::size_t> nodeAt(QPointF point) const;
    void paintLinks(QPainter& painter) const;
    void paintFocusLink(QPainter& painter, const WordGraph::Link& link) const;
    void paintNode(QPainter& painter, std::size_t node) const;
    void paintLabels(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const WordGraph> graph_;
    std::vector<QPointF> places_;
    double threshold_ = 0;
    double zoom_ = 1;
    QPointF pan_;
    QPointF lastPointer_;
    std::optional<std::size_t> draggedNode_;
    bool hasDragged_ = false;
};

}  // namespace wsdg::ui
