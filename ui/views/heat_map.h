#pragma once

#include <optional>

#include "models/heat_map_data.h"
#include "views/canvas.h"
#include "views/heat_colours.h"

namespace wsdg::ui {

/// A matrix with its labels and scale. Cells show their values where there is room. A large one zooms
/// with the wheel and pans by dragging, and shows more labels as it grows.
class HeatMap : public Canvas {
    Q_OBJECT

public:
    HeatMap();

    /// Keeps the zoom if the shape is the same.
    void setData(HeatMapData data);
    const HeatMapData& data() const { return data_; }
    /// Clears the data, and says why.
    void setNote(const QString& note);
    /// Outlines one cell.
    void setMarked(std::optional<HeatMapCell> cell);
    QRectF boxOf(HeatMapCell cell) const;

signals:
    void cellClicked(int row, int column);

protected:
    void paint(QPainter& painter) const override;
    QString tipAt(QPointF point) const override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showCells(QRect cells);
    QSizeF cellSize() const;
    std::optional<HeatMapCell> cellAt(QPointF point) const;
    void paintCells(QPainter& painter) const;
    void paintRowLabels(QPainter& painter) const;
    void paintColumnLabels(QPainter& painter) const;

    HeatMapData data_;
    HeatColours colours_;
    QString note_;
    std::optional<HeatMapCell> marked_;
    QRect shown_;   // In cells.
    QRectF area_;   // Of the cells, in pixels.
    QImage image_;  // Of the shown cells, where they are too many to draw one by one.
    double rowLabelWidth_ = 0;
    double columnLabelHeight_ = 0;
    double scaleWidth_ = 0;
    bool areColumnsSlanted_ = false;
    QPointF pressedAt_;
    QRect shownWhenPressed_;
};

}  // namespace wsdg::ui
