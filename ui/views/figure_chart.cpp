#include "views/figure_chart.h"

#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QScatterSeries>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

#include "theme/palette.h"
#include "views/plot_style.h"

namespace wsdg::ui {
namespace {

using Mark = Figure::Mark;

constexpr double shareOfBars = 0.76;

bool isBarMark(Mark mark) {
    return mark == Mark::Bar || mark == Mark::HollowBar;
}

std::size_t barsBefore(const Figure& figure, std::size_t series) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < series; ++index) count += isBar(figure, index) ? 1 : 0;
    return count;
}

// 1, 2 or 5 times a power of ten.
double roundStep(double atLeast) {
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= atLeast) return factor * power;
    }
    return 10 * power;
}

QAbstractAxis* linearAxis(double low, double high, double step) {
    auto* axis = new QValueAxis;
    axis->setRange(low, high);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(step);
    axis->setLabelFormat("%g");
    return axis;
}

QAbstractAxis* logAxis(double low, double high, double base) {
    auto* axis = new QLogValueAxis;
    axis->setBase(base);
    axis->setRange(low, high);
    axis->setLabelFormat("%g");
    return axis;
}

// The least and the greatest positive value that is drawn.
std::pair<double, double> valueRange(const Figure& figure) {
    std::vector<double> values;
    for (std::size_t item = 0; item < figure.items.size(); ++item) {
        double stack = 0;
        for (std::size_t index = 0; index < figure.series.size(); ++index) {
            const Figure::Series& series = figure.series[index];
            const double value = series.values[item].value_or(0);
            const bool isStacked = figure.layout == Figure::Layout::Rows && isBar(figure, index);
            values.push_back(isStacked ? stack += value : value);
            if (!series.intervals.empty()) values.push_back(series.intervals[item].second);
        }
    }
    std::erase_if(values, [](double value) { return value <= 0; });
    if (values.empty()) return {1, 1};
    return {std::ranges::min(values), std::ranges::max(values)};
}

QAbstractAxis* makeValueAxis(const Figure& figure) {
    const auto [least, greatest] = valueRange(figure);
    if (figure.isLogarithmic) {
        return logAxis(0.8 * std::pow(10, std::floor(std::log10(least))), std::max(1.4 * greatest, 12.0), 10);
    }
    // Bars start at zero; lines may use the whole height for their own range.
    const double low = figure.layout == Figure::Layout::Numbers ? least : 0;
    const double step = roundStep(std::max((greatest - low) / 6, 1.0));
    const double top = step * (std::floor(greatest / step) + 1);
    const double headroom = figure.showsValues ? step / 2 : step / 12;
    const double high = std::max(figure.isPercent ? std::min(top, 100.0) : top, greatest + headroom);
    return linearAxis(step * std::floor(low / step), high, step);
}

QAbstractAxis* makeItemAxis(const Figure& figure) {
    if (figure.layout != Figure::Layout::Numbers || figure.items.empty()) {
        // FigureView writes the names, and the legend, itself: Qt Charts would read them as HTML, and cut
        // them to dots.
        auto* axis = linearAxis(-0.5, std::max<double>(figure.items.size(), 1) - 0.5, 1000);
        axis->setVisible(false);
        return axis;
    }
    const double first = figure.items.front().place;
    const double last = figure.items.back().place;
    if (figure.isLogarithmic) return logAxis(0.9 * first, std::max(1.15 * last, 2.3 * first), 2);
    const double margin = std::max(0.6, (last - first) / 80);
    return linearAxis(first - margin, last + margin, roundStep(std::max((last - first) / 14, 1.0)));
}

QBarSet* makeBarSet(const Figure& figure, const Figure::Series& series) {
    // Qt Charts puts a set's n-th bar at n.
    QList<qreal> values;
    for (std::size_t item = 0; item < figure.items.size(); ++item) {
        const auto place = static_cast<qsizetype>(placeOfItem(figure, item));
        values.resize(std::max(values.size(), place + 1));
        values[place] = series.values[item].value_or(0);
    }
    auto* set = new QBarSet({});
    set->append(values);
    set->setBrush(fillOf(series));
    set->setPen(outlineOf(series));
    return set;
}

QXYSeries* makeMarks(const Figure& figure, std::size_t index) {
    const Figure::Series& series = figure.series[index];
    QXYSeries* marks = nullptr;
    if (series.mark == Mark::Line || series.mark == Mark::DashedLine) {
        marks = new QLineSeries;
        marks->setPointsVisible(series.mark == Mark::Line);
        marks->setMarkerSize(2.5);
    } else {
        auto* dots = new QScatterSeries;
        const bool isDiamond = series.mark == Mark::Diamonds;
        dots->setMarkerShape(isDiamond ? QScatterSeries::MarkerShapeRotatedRectangle
                                       : QScatterSeries::MarkerShapeCircle);
        dots->setMarkerSize(isDiamond ? 7 : 9);
        dots->setBrush(fillOf(series));
        marks = dots;
    }
    marks->setPen(outlineOf(series));
    QList<QPointF> points;
    for (std::size_t item = 0; item < figure.items.size(); ++item) {
        const auto value = series.values[item];
        if (!value || (figure.isLogarithmic && *value <= 0)) continue;
        const QPointF point(placeOfItem(figure, item) + offsetOfSeries(figure, index), *value);
        points << (figure.layout == Figure::Layout::Rows ? point.transposed() : point);
    }
    marks->replace(points);

    return marks;
}

}  // namespace

QColor fillOf(const Figure::Series& series) {
    return series.mark == Mark::HollowBar ? mixed(colours().surface, series.colour, 0.3) : series.colour;
}

QPen outlineOf(const Figure::Series& series) {
    if (series.mark == Mark::DashedLine) return {series.colour, 1.5, Qt::DashLine};
    if (series.mark == Mark::Diamonds) return {colours().surface, 1};
    return {series.colour, series.mark == Mark::Line ? 2.0 : 1.0};
}

bool isBar(const Figure& figure, std::size_t series) {
    return !figure.isLogarithmic && isBarMark(figure.series[series].mark);
}

double placeOfItem(const Figure& figure, std::size_t item) {
    if (figure.layout == Figure::Layout::Numbers) return figure.items[item].place;
    return static_cast<double>(figure.layout == Figure::Layout::Rows ? figure.items.size() - 1 - item : item);
}

double barWidth(const Figure& figure) {
    const std::size_t abreast =
        figure.layout == Figure::Layout::Rows ? 1 : barsBefore(figure, figure.series.size());
    return shareOfBars / static_cast<double>(std::max<std::size_t>(abreast, 1));
}

double offsetOfSeries(const Figure& figure, std::size_t series) {
    if (barsBefore(figure, figure.series.size()) == 0) return 0;
    // A mark that is no bar is measured against the first bar, and so stands on it.
    const double bar =
        isBar(figure, series) && figure.layout != Figure::Layout::Rows ? barsBefore(figure, series) : 0;
    return (bar + 0.5) * barWidth(figure) - shareOfBars / 2;
}

void fillChart(QChart& chart, const Figure& figure) {
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    const bool isRows = figure.layout == Figure::Layout::Rows;
    QAbstractAxis* items = makeItemAxis(figure);
    QAbstractAxis* values = makeValueAxis(figure);
    items->setTitleText(figure.itemTitle.toHtmlEscaped());
    values->setTitleText(figure.valueTitle.toHtmlEscaped());
    chart.addAxis(items, isRows ? Qt::AlignLeft : Qt::AlignBottom);
    chart.addAxis(values, isRows ? Qt::AlignBottom : Qt::AlignLeft);
    styleChart(chart);
    values->setGridLineVisible(true);
    chart.legend()->hide();

    const auto add = [&](QAbstractSeries* series) {
        chart.addSeries(series);
        series->attachAxis(items);
        series->attachAxis(values);
    };
    if (barsBefore(figure, figure.series.size()) > 0) {
        auto* bars =
            isRows ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries) : new QBarSeries;
        bars->setBarWidth(shareOfBars);
        for (std::size_t index = 0; index < figure.series.size(); ++index) {
            if (isBar(figure, index)) bars->append(makeBarSet(figure, figure.series[index]));
        }
        add(bars);
    }
    for (std::size_t index = 0; index < figure.series.size(); ++index) {
        if (!isBar(figure, index)) add(makeMarks(figure, index));
    }
}

}  // namespace wsdg::ui
