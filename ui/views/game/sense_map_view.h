#pragma once

#include "models/game/sense_map.h"
#include "views/game/focus_canvas.h"

namespace wsdg::ui {

/// A word's senses, as large as their shares, among its neighbours' senses.
class SenseMapView : public FocusCanvas {
public:
    /// The map must be of the focus's word and scene.
    void setMap(SenseMap map);
    const SenseMap& map() const { return map_; }
    std::optional<std::uint32_t> termAt(QPointF point) const override;

protected:
    void paintFocus(QPainter& painter) const override;
    QString tipAt(QPointF point) const override;

private:
    QRectF field() const;
    QPointF pointOf(QPointF place) const;
    const SenseMap::Point* senseAt(QPointF point) const;
    double shareOf(const SenseMap::Point& point) const;

    SenseMap map_;
    QRectF extent_;
};

}  // namespace wsdg::ui
