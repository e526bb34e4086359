#pragma once

#include <QRectF>
#include <QString>
#include <vector>

class QPainter;

namespace wsdg::ui {

/// Labels points so that no label overlaps another, a mark, or the edge. Ask for the important ones first.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

    void reserve(QPointF centre, double radius);
    /// Draws `text` beside a mark in the painter's font and pen, as near to the direction `away` as there
    /// is room, with `spacing` kept free round it. Returns whether there was room.
    bool draw(QPainter& painter, const QString& text, QPointF centre, double radius, QPointF away,
              double spacing = 0);

private:
    QRectF bounds_;
    std::vector<QRectF> taken_;
};

}  // namespace wsdg::ui
