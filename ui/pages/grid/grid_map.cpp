#include "pages/grid/grid_map.h"

#include <QStringList>
#include <cmath>

#include <fmt/format.h>

#include "bridge/text.h"

namespace wsdg::ui {

HeatMapData gridMap(const Grid& grid, const GridResults& results, bool showsGain) {
    HeatMapData map{.valueTitle = showsGain ? "F1 gained by the game" : "F1",
                    .scale = showsGain ? HeatScale::Diverging : HeatScale::Sequential,
                    .decimals = 1};
    const std::size_t rowAxes = grid.axes.size() - (grid.axes.size() > 1 ? 1 : 0);
    if (rowAxes < grid.axes.size()) {
        map.columnTitle = qt(grid.axes.back().name);
        for (const GridValue& value : grid.axes.back().values) map.columns.push_back({qt(value.label)});
    } else {
        map.columns = {{map.valueTitle}};
    }
    QStringList names;
    for (std::size_t axis = 0; axis < rowAxes; ++axis) names << qt(grid.axes[axis].name);
    map.rowTitle = names.join(" × ");

    for (std::size_t cell = 0; cell < results.size(); ++cell) {
        if (cell % map.columns.size() == 0) {
            const auto labels = grid.labelsOf(cell);
            map.rows.push_back({qt(fmt::to_string(fmt::join(std::span(labels).first(rowAxes), " × ")))});
        }
        const auto& run = results[cell];
        const double f1 = run ? run->f1().value_or(NAN) : NAN;
        map.values.push_back(
            static_cast<float>(run && showsGain ? f1 - run->f1BeforeGame.value_or(NAN) : f1));
    }
    return map;
}

}  // namespace wsdg::ui
