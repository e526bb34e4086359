#include "views/game/sense_map_view.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "bridge/text.h"
#include "theme/theme.h"
#include "views/game/label_placer.h"

namespace wsdg::ui {

void SenseMapView::setMap(SenseMap map) {
    map_ = std::move(map);
    QPolygonF places{{-1e-3, -1e-3}, {1e-3, 1e-3}};
    for (const SenseMap::Point& point : map_.points) places << point.place;
    extent_ = places.boundingRect();
    update();
}

QRectF SenseMapView::field() const {
    return QRectF(rect()).adjusted(18.5, 2.5, -4.5, -18.5);
}

QPointF SenseMapView::pointOf(QPointF place) const {
    const QRectF area = field().adjusted(36, 18, -36, -18);
    return {area.left() + area.width() * (place.x() - extent_.left()) / extent_.width(),
            area.bottom() - area.height() * (place.y() - extent_.top()) / extent_.height()};
}

const SenseMap::Point* SenseMapView::senseAt(QPointF point) const {
    const auto distance = [&](const SenseMap::Point& each) {
        return QLineF(point, pointOf(each.place)).length();
    };
    const auto nearest = std::ranges::min_element(map_.points, {}, distance);
    return nearest != map_.points.end() && distance(*nearest) < 10 ? &*nearest : nullptr;
}

std::optional<std::uint32_t> SenseMapView::termAt(QPointF point) const {
    const SenseMap::Point* found = senseAt(point);
    return found != nullptr ? std::optional(found->term) : std::nullopt;
}

QString SenseMapView::tipAt(QPointF point) const {
    const SenseMap::Point* found = hasPlayer() ? senseAt(point) : nullptr;
    return found != nullptr ? plainTip(focus()->scene->glossOf(found->sense), found->name) : QString();
}

// Negative for a neighbour's sense.
double SenseMapView::shareOf(const SenseMap::Point& point) const {
    if (point.term != focus()->term) return -1;
    return focus()->scene->shares(point.term,
                                  focus()->iteration)[focus()->scene->wordNet->rank(point.sense) - 1];
}

void SenseMapView::paintFocus(QPainter& painter) const {
    if (map_.points.empty()) return;
    const QRectF area = field();
    const QPointF origin = pointOf({});
    painter.setPen(colours().grid);
    painter.drawRect(area);
    painter.drawLine(QPointF(area.left(), origin.y()), QPointF(area.right(), origin.y()));
    painter.drawLine(QPointF(origin.x(), area.top()), QPointF(origin.x(), area.bottom()));
    const auto axisTitle = [&](int axis) {
        return QString("component %1, %2 % of variance")
            .arg(axis + 1)
            .arg(qRound(100 * map_.varianceShown[axis]));
    };
    painter.setPen(colours().muted);
    drawElided(painter, {area.left(), area.bottom() + 4, area.width(), 13}, Qt::AlignHCenter, axisTitle(0));
    drawUpright(painter, {0, area.top(), 13, area.height()}, Qt::AlignHCenter, axisTitle(1));

    // Senses with a real share are labelled first, then the neighbours, then the rest.
    std::vector<SenseMap::Point> points = map_.points;
    std::ranges::stable_sort(points, std::greater(),
                             [&](const auto& point) { return shareOf(point) < 0 ? 0.05 : shareOf(point); });
    const auto radiusOf = [&](const auto& point) {
        return shareOf(point) < 0 ? 3 : 3.5 + 7 * std::sqrt(shareOf(point));
    };
    LabelPlacer placer(area);
    for (const SenseMap::Point& point : points) {
        const QPointF centre = pointOf(point.place);
        drawDot(painter, centre, radiusOf(point) + 1, colours().surface);
        drawDot(painter, centre, radiusOf(point),
                shareOf(point) < 0 ? colours().faint : colourOf(point.sense));
        placer.reserve(centre, radiusOf(point));
    }
    for (const SenseMap::Point& point : points) {
        painter.setFont(uiFont(11, point.sense == focus()->why.leader ? QFont::DemiBold : QFont::Normal));
        painter.setPen(shareOf(point) < 0 ? colours().muted : colours().text);
        placer.draw(painter, point.name, pointOf(point.place), radiusOf(point), {1, 0});
    }
}

}  // namespace wsdg::ui
