#include "views/figure_view.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "bridge/text.h"
#include "theme/theme.h"
#include "views/canvas.h"
#include "views/figure_chart.h"

namespace wsdg::ui {

namespace {

constexpr int legendHeight = 18;

void drawKey(QPainter& painter, const Figure::Series& series, bool barsAreDots, QPointF centre) {
    painter.setPen(outlineOf(series));
    painter.setBrush(fillOf(series));
    const QPointF across(5, 0);
    const QPointF down(0, 5);
    if (series.mark == Figure::Mark::Line || series.mark == Figure::Mark::DashedLine) {
        painter.drawLine(centre - 1.4 * across, centre + 1.4 * across);
    } else if (series.mark == Figure::Mark::Diamonds) {
        painter.drawPolygon(QPolygonF({centre - across, centre - down, centre + across, centre + down}));
    } else if (barsAreDots) {
        painter.drawEllipse(centre, 4, 4);
    } else {
        painter.drawRect(QRectF(centre - across - down, centre + across + down));
    }
}

}  // namespace

FigureView::FigureView(const QString& name) : QChartView(new QChart) {
    setAccessibleName(name);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(260, 170);
    setFigure({});
}

void FigureView::setFigure(Figure figure) {
    figure_ = std::move(figure);
    selected_.reset();
    setBackgroundBrush(colours().surface);
    fillChart(*chart(), figure_);
    fitMargins();
}

void FigureView::setSelected(std::optional<std::size_t> item) {
    selected_ = item && *item < figure_.items.size() ? item : std::nullopt;
    viewport()->update();
}

QPointF FigureView::positionOf(std::size_t item, std::size_t series, double value) const {
    return toScene(placeOfItem(figure_, item) + offsetOfSeries(figure_, series), value);
}

QPointF FigureView::toScene(double place, double value) const {
    const QPointF point(place, value);
    return chart()->mapToPosition(figure_.layout == Figure::Layout::Rows ? point.transposed() : point);
}

QRectF FigureView::bandOf(std::size_t item) const {
    const QRectF area = chart()->plotArea();
    const double place = placeOfItem(figure_, item);
    const QPointF from = toScene(place - 0.5, 1);
    const QPointF to = toScene(place + 0.5, 1);
    if (figure_.layout == Figure::Layout::Rows)
        return {QPointF(area.left(), to.y()), QPointF(area.right(), from.y())};
    const double centre = toScene(place, 1).x();
    const double reach = std::max(to.x() - centre, 4.0);
    return QRectF(centre - reach, area.top(), 2 * reach, area.height()) & area;
}

std::optional<std::size_t> FigureView::itemAt(QPointF point) const {
    const bool isRows = figure_.layout == Figure::Layout::Rows;
    std::optional<std::size_t> nearest;
    double least = 0;
    for (std::size_t item = 0; item < figure_.items.size(); ++item) {
        const QPointF apart = toScene(placeOfItem(figure_, item), 1) - point;
        const double distance = std::abs(isRows ? apart.y() : apart.x());
        if (nearest && distance >= least) continue;
        nearest = item;
        least = distance;
    }
    return point.y() >= chart()->plotArea().top() ? nearest : std::nullopt;
}

int FigureView::barAt(std::size_t item, QPointF point) const {
    double base = 0;
    for (std::size_t series = 0; series < figure_.series.size(); ++series) {
        if (!isBar(figure_, series)) continue;
        const double centre = placeOfItem(figure_, item) + offsetOfSeries(figure_, series);
        const double top = base + figure_.series[series].values[item].value_or(0);
        const QRectF bar(toScene(centre - barWidth(figure_) / 2, base),
                         toScene(centre + barWidth(figure_) / 2, top));
        if (bar.normalized().contains(point)) return static_cast<int>(series);
        if (figure_.layout == Figure::Layout::Rows) base = top;
    }
    return -1;
}

void FigureView::fitMargins() {
    const QFontMetrics metrics(uiFont(11));
    int widest = 0;
    for (const Figure::Item& item : figure_.items)
        widest = std::max(widest, metrics.horizontalAdvance(item.name));
    QMargins margins(0, legendHeight + 6, 14, 0);
    if (figure_.layout == Figure::Layout::Columns) {
        const bool namesFit = (widest + 4) * std::ssize(figure_.items) < width() - 70;
        margins.setBottom((namesFit ? 2 : 3) * metrics.height() + 8);
    }
    if (figure_.layout == Figure::Layout::Rows)
        margins.setLeft(std::min(widest + 8, width() * 2 / 5) + metrics.height());
    chart()->setMargins(margins);
}

void FigureView::drawLegend(QPainter& painter) const {
    constexpr double keyWidth = 19;
    constexpr double gap = 12;
    const auto count = static_cast<double>(figure_.series.size());
    double needed = 0;
    for (const auto& series : figure_.series)
        needed += painter.fontMetrics().horizontalAdvance(series.name) + 1;
    const double room = sceneRect().width() - count * (keyWidth + gap);
    double x = std::max(0.0, room - needed) / 2 + gap / 2;
    for (const Figure::Series& series : figure_.series) {
        drawKey(painter, series, figure_.isLogarithmic, {x + 7, legendHeight / 2.0});
        const double width =
            (painter.fontMetrics().horizontalAdvance(series.name) + 1) * std::min(1.0, room / needed);
        painter.setPen(colours().text);
        drawElided(painter, {x + keyWidth, 0, width, legendHeight}, Qt::AlignVCenter, series.name);
        x += keyWidth + width + gap;
    }
}

void FigureView::drawItemNames(QPainter& painter) const {
    const QRectF area = chart()->plotArea();
    const double line = painter.fontMetrics().height();
    const bool isRows = figure_.layout == Figure::Layout::Rows;
    painter.setPen(colours().muted);
    if (isRows) {
        drawUpright(painter, {0, area.top(), line, area.height()}, Qt::AlignCenter, figure_.itemTitle);
    } else {
        drawElided(painter, {area.left(), sceneRect().bottom() - line - 2, area.width(), line},
                   Qt::AlignCenter, figure_.itemTitle);
    }
    painter.setPen(colours().text);
    for (std::size_t item = 0; item < figure_.items.size(); ++item) {
        const QRectF band = bandOf(item);
        const QString& name = figure_.items[item].name;
        if (isRows) {
            drawElided(painter, {line + 4, band.center().y() - line / 2, area.left() - line - 10, line},
                       Qt::AlignRight | Qt::AlignVCenter, name);
            continue;
        }
        const bool fits = painter.fontMetrics().horizontalAdvance(name) < band.width() - 2;
        const qsizetype gap = fits ? -1 : name.lastIndexOf(' ');
        const QRectF box(band.left(), area.bottom() + 4, band.width(), line);
        drawElided(painter, box, Qt::AlignCenter, name.left(gap));
        if (gap >= 0) drawElided(painter, box.translated(0, line), Qt::AlignCenter, name.mid(gap + 1));
    }
}

void FigureView::drawAnnotations(QPainter& painter, std::size_t series) const {
    const Figure::Series& drawn = figure_.series[series];
    const QPointF cap = figure_.layout == Figure::Layout::Rows ? QPointF(0, 2.5) : QPointF(2.5, 0);
    for (std::size_t item = 0; item < figure_.items.size(); ++item) {
        if (!drawn.values[item]) continue;
        if (!drawn.intervals.empty() && (!figure_.isLogarithmic || drawn.intervals[item].first > 1e-9)) {
            const QPointF low = positionOf(item, series, drawn.intervals[item].first);
            const QPointF high = positionOf(item, series, drawn.intervals[item].second);
            painter.setPen(withAlpha(colours().text, 0.6));
            painter.save();
            painter.setClipRect(chart()->plotArea());
            painter.drawLines({QLineF(low, high), {low - cap, low + cap}, {high - cap, high + cap}});
            painter.restore();
        }
        if (!figure_.showsValues || !isBar(figure_, series)) continue;
        const double room = bandOf(item).width() * barWidth(figure_);
        const bool hasDecimal = painter.fontMetrics().horizontalAdvance("88.8") <= room + 1;
        const QString text =
            numberText(*drawn.values[item], hasDecimal && *drawn.values[item] < 99.95 ? 1 : 0);
        if (painter.fontMetrics().horizontalAdvance(text) > room + 1) continue;
        painter.setPen(colours().text);
        const QPointF top = positionOf(item, series, *drawn.values[item]);
        painter.drawText(QRectF(top - QPointF(30, 17), QSizeF(60, 16)), Qt::AlignHCenter | Qt::AlignBottom,
                         text);
    }
}

void FigureView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    painter->setFont(uiFont(11));
    if (figure_.items.empty()) {
        painter->fillRect(sceneRect(), colours().surface);
        drawNote(*painter, sceneRect(), "Nothing to plot");
        return;
    }
    if (selected_) painter->fillRect(bandOf(*selected_), withAlpha(colours().accent, 0.13));
    if (figure_.layout != Figure::Layout::Numbers) drawItemNames(*painter);
    drawLegend(*painter);
    painter->setFont(uiFont(10));
    for (std::size_t series = 0; series < figure_.series.size(); ++series) drawAnnotations(*painter, series);
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    const auto item = itemAt(event->position());
    if (item && event->button() == Qt::LeftButton) emit picked(*item, barAt(*item, event->position()));
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position())) emit activated(*item);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isForward = key == Qt::Key_Right || key == Qt::Key_Down;
    if (!figure_.items.empty() && (isForward || key == Qt::Key_Left || key == Qt::Key_Up)) {
        const std::size_t count = figure_.items.size();
        emit picked(selected_ ? (*selected_ + (isForward ? 1 : count - 1)) % count : 0, -1);
    } else if (selected_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit activated(*selected_);
    } else {
        event->ignore();
    }
}

void FigureView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    fitMargins();
}

bool FigureView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QChartView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto item = itemAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       item ? plainTip(figure_.items[*item].tip, figure_.items[*item].name) : "", this);
    return true;
}

}  // namespace wsdg::ui
