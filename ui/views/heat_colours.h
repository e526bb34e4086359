#pragma once

#include <QImage>

#include "models/heat_map_data.h"

class QPainter;

namespace wsdg::ui {

/// How a heat map's values become colours.
class HeatColours {
public:
    explicit HeatColours(const HeatMapData& data = {});

    QColor of(float value) const;
    /// The `cells` of the map at no more than `pixels`. Where several cells share a pixel it shows the
    /// strongest, so that a lone value doesn't vanish.
    QImage image(const HeatMapData& data, const QRect& cells, QSize pixels) const;
    /// A bar with the values of its ends and its middle at its right, and then the title.
    void drawScale(QPainter& painter, const QRectF& box, const HeatMapData& data) const;

private:
    double placeOf(float value) const;
    QColor colourAt(double place) const;

    HeatScale scale_;
    float low_ = 0;
    float high_ = 0;
};

}  // namespace wsdg::ui
