#pragma once

#include <QPen>
#include <cstddef>

#include "views/figure.h"

class QChart;

/// How a Figure becomes the series and axes of Qt Charts, and where that puts things.
namespace wsdg::ui {

void fillChart(QChart& chart, const Figure& figure);

QColor fillOf(const Figure::Series& series);
QPen outlineOf(const Figure::Series& series);

bool isBar(const Figure& figure, std::size_t series);
/// An item's place on the item axis.
double placeOfItem(const Figure& figure, std::size_t item);
/// The width of one bar, and how far a series stands from its item's place, in the item axis's units.
double barWidth(const Figure& figure);
double offsetOfSeries(const Figure& figure, std::size_t series);

}  // namespace wsdg::ui
