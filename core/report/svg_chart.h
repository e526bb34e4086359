#pragma once

#include <optional>
#include <string>
#include <vector>

#include "eval/statistics.h"

namespace wsdg {

struct ChartPoint {
    std::size_t category = 0;
    double value = 0;
    std::optional<Interval> interval;
};

struct ChartSeries {
    /// A reference, such as a baseline, is a grey dashed line, or a grey mark between unordered categories.
    enum class Look { Bars, HollowBars, Line, Reference };

    std::string name;
    Look look = Look::Bars;
    std::vector<ChartPoint> points;
};

/// Values from zero up, over a row of categories.
struct Chart {
    std::string xTitle;
    std::string yTitle;
    std::vector<std::string> categories;
    bool isOrdered = true;
    bool isLogarithmic = false;  ///< The y axis; values under 1 are then left out.
    std::vector<ChartSeries> series;
};

/// A legend and an inline SVG, to be styled by resources/report.css.
std::string toHtml(const Chart& chart);

}  // namespace wsdg
