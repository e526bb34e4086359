#include "report/svg_chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/table.h"

namespace wsdg {
namespace {

using Look = ChartSeries::Look;

constexpr double chartWidth = 520;
constexpr double chartHeight = 290;
constexpr double plotLeft = 58;
constexpr double plotRight = chartWidth - 8;
constexpr double plotTop = 10;
constexpr double plotBottom = chartHeight - 44;
constexpr double characterWidth = 6.6;

bool hasBars(const ChartSeries& series) {
    return series.look == Look::Bars || series.look == Look::HollowBars;
}

std::string classOf(const Chart& chart, const ChartSeries& series) {
    if (series.look == Look::Reference) return "reference";
    return fmt::format("series{}{}", (&series - chart.series.data()) % 8,
                       series.look == Look::HollowBars ? " hollow" : "");
}

std::vector<double> ticksOf(const Chart& chart) {
    double highest = 1;
    for (const ChartSeries& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            highest = std::max(highest, point.interval ? point.interval->high : point.value);
        }
    }
    const double decade = std::pow(10, std::floor(std::log10(highest / 5)));
    const double digits = highest / 5 / decade;
    const double step = std::max(1.0, decade * (digits <= 1.001   ? 1
                                                : digits <= 2.001 ? 2
                                                : digits <= 5.001 ? 5
                                                                  : 10));
    std::vector<double> ticks = {chart.isLogarithmic ? 1.0 : 0.0};
    while (ticks.size() < 2 || ticks.back() < highest - 1e-6) {
        ticks.push_back(chart.isLogarithmic ? ticks.back() * 10 : ticks.back() + step);
    }
    return ticks;
}

class ChartDrawing {
public:
    explicit ChartDrawing(const Chart& chart) : chart_(chart), ticks_(ticksOf(chart)) {
        drawAxes();
        const auto barCount = static_cast<double>(std::ranges::count_if(chart.series, hasBars));
        const double barWidth = std::min(44.0, 0.8 * slot() / std::max(1.0, barCount));
        double offset = -barWidth * (barCount - 1) / 2;
        for (const ChartSeries& series : chart.series) {
            add(R"(<g class="{}">)", classOf(chart, series));
            if (!hasBars(series) && chart.isOrdered) drawLine(series);
            for (const ChartPoint& point : series.points) {
                if (isShown(point)) drawPoint(series, point, hasBars(series) ? offset : 0, barWidth);
            }
            if (hasBars(series)) offset += barWidth;
            add("</g>\n");
        }
    }

    const std::string& svg() const { return svg_; }

private:
    template <class... Values>
    void add(fmt::format_string<Values...> format, Values&&... values) {
        svg_ += fmt::format(format, std::forward<Values>(values)...);
    }

    bool isShown(const ChartPoint& point) const { return !chart_.isLogarithmic || point.value >= 1; }
    double slot() const {
        return (plotRight - plotLeft) /
               static_cast<double>(std::max<std::size_t>(1, chart_.categories.size()));
    }
    double xOf(std::size_t category) const {
        return plotLeft + slot() * (static_cast<double>(category) + 0.5);
    }
    // A logarithmic axis starts at a half, so that a count of one has a bar.
    double yOf(double value) const {
        const double share =
            chart_.isLogarithmic ? std::log(2 * value) / std::log(2 * ticks_.back()) : value / ticks_.back();
        return plotBottom - share * (plotBottom - plotTop);
    }

    void drawAxes() {
        for (const double tick : ticks_) {
            add(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", plotLeft, yOf(tick), plotRight);
            add(R"(<text class="y" x="{}" y="{:.1f}">{:.0f}</text>)", plotLeft - 6, yOf(tick) + 4, tick);
        }
        std::size_t longest = 1;
        for (const std::string& category : chart_.categories) longest = std::max(longest, category.size());
        const auto stride = static_cast<std::size_t>(
            std::ceil(static_cast<double>(longest) * characterWidth / (0.95 * slot())));
        for (std::size_t index = 0; index < chart_.categories.size(); index += stride) {
            add(R"(<text x="{:.1f}" y="{}">{}</text>)", xOf(index), plotBottom + 17,
                escapeHtml(chart_.categories[index]));
        }
        add(R"(<text class="title" x="{}" y="{}">{}</text>)", (plotLeft + plotRight) / 2, chartHeight - 6,
            escapeHtml(chart_.xTitle));
        add(R"svg(<text class="title" transform="translate(12 {}) rotate(-90)">{}</text>)svg",
            (plotTop + plotBottom) / 2, escapeHtml(chart_.yTitle));
    }

    void drawLine(const ChartSeries& series) {
        add(R"(<polyline points=")");
        for (const ChartPoint& point : series.points) {
            if (isShown(point)) add("{:.1f},{:.1f} ", xOf(point.category), yOf(point.value));
        }
        add(R"("/>)");
    }

    void drawPoint(const ChartSeries& series, const ChartPoint& point, double offset, double barWidth) {
        const double x = xOf(point.category) + offset;
        const double y = yOf(point.value);
        add("<g><title>{}, {}: {:g}</title>", escapeHtml(series.name),
            escapeHtml(chart_.categories[point.category]), std::round(10 * point.value) / 10);
        if (hasBars(series)) {
            add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)", x - barWidth / 2, y,
                barWidth - 0.6, plotBottom - y);
        } else if (!chart_.isOrdered) {
            add(R"(<path class="mark" d="M{:.1f} {:.1f}h{:.1f}"/>)", x - 0.42 * slot(), y, 0.84 * slot());
        } else if (series.look == Look::Line) {
            add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.8"/>)", x, y);
        }
        if (point.interval) {
            add(R"(<path class="interval" d="M{:.1f} {:.1f}V{:.1f}"/>)", x, yOf(point.interval->low),
                yOf(point.interval->high));
        }
        add("</g>");
    }

    const Chart& chart_;
    std::vector<double> ticks_;
    std::string svg_;
};

}  // namespace

std::string toHtml(const Chart& chart) {
    std::string legend;
    for (const ChartSeries& series : chart.series) {
        legend += fmt::format(R"(<span><i class="{}"></i>{}</span>)", classOf(chart, series),
                              escapeHtml(series.name));
    }
    return fmt::format(
        R"(<figure><figcaption>{}</figcaption><svg viewBox="0 0 {} {}" role="img" aria-label="{}">)"
        "\n{}</svg></figure>\n",
        legend, chartWidth, chartHeight, escapeHtml(chart.yTitle + " by " + chart.xTitle),
        ChartDrawing(chart).svg());
}

}  // namespace wsdg
