#pragma once

#include <QColor>
#include <QString>
#include <optional>
#include <utility>
#include <vector>

namespace wsdg::ui {

/// What a plot of bars and lines shows. All its text is plain text.
struct Figure {
    enum class Mark { Bar, HollowBar, Line, DashedLine, Diamonds };
    enum class Layout {
        Columns,  ///< Named items, side by side.
        Rows,     ///< Named items, from the top down, with their bars stacked.
        Numbers,  ///< Items at their own places on a numeric axis, with no bars.
    };

    struct Item {
        QString name;
        QString tip;
        double place = 0;  ///< Only for Layout::Numbers.
    };

    struct Series {
        QString name;
        Mark mark = Mark::Bar;
        QColor colour;
        std::vector<std::optional<double>> values;         ///< One for each item.
        std::vector<std::pair<double, double>> intervals;  ///< None, or one for each item.
    };

    Layout layout = Layout::Columns;
    QString itemTitle;
    QString valueTitle;
    /// Bars turn into dots. Under Layout::Numbers, both axes are logarithmic.
    bool isLogarithmic = false;
    bool isPercent = false;    ///< The value axis ends at 100 or before.
    bool showsValues = false;  ///< Above the bars.
    std::vector<Item> items;
    std::vector<Series> series;
};

}  // namespace wsdg::ui
