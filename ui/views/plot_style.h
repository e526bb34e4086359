#pragma once

class QChart;

class QCustomPlot;

/// The theme's colours and fonts for the plotting libraries' grounds, axes and legends. Call these once
/// the axes exist, and again in onThemeChange().
namespace wsdg::ui {

void stylePlot(QCustomPlot& plot);

/// Qt Charts reads titles, categories and series names as HTML: escape the user's text.
void styleChart(QChart& chart);

}  // namespace wsdg::ui
