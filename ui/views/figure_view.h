#pragma once

#include <QChartView>
#include <cstddef>
#include <optional>

#include "views/figure.h"

namespace wsdg::ui {

/// Draws a Figure with Qt Charts. Its items are picked with the mouse or the arrow keys.
class FigureView : public QChartView {
    Q_OBJECT

public:
    explicit FigureView(const QString& name);

    /// Call it again after a change of theme. No item is selected afterwards.
    void setFigure(Figure figure);
    const Figure& figure() const { return figure_; }
    void setSelected(std::optional<std::size_t> item);
    /// Where an item's value in one series is drawn, in the viewport.
    QPointF positionOf(std::size_t item, std::size_t series, double value) const;

signals:
    /// `series` is that of the bar that was hit, or -1 for the item as a whole.
    void picked(std::size_t item, int series);
    /// By a double click or Enter.
    void activated(std::size_t item);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QPointF toScene(double place, double value) const;
    /// The strip of the plot that belongs to an item.
    QRectF bandOf(std::size_t item) const;
    std::optional<std::size_t> itemAt(QPointF point) const;
    int barAt(std::size_t item, QPointF point) const;
    void fitMargins();
    void drawLegend(QPainter& painter) const;
    void drawItemNames(QPainter& painter) const;
    void drawAnnotations(QPainter& painter, std::size_t series) const;

    Figure figure_;
    std::optional<std::size_t> selected_;
};

}  // namespace wsdg::ui
