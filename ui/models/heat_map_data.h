#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "io/table.h"

namespace wsdg::ui {

/// A row or a column of a heat map.
struct HeatMapLabel {
    QString text;
    QString tip;        ///< More about it, such as a gloss.
    int senseRank = 0;  ///< For a sense, its number, which gives it a dot of its colour.
};

struct HeatMapCell {
    int row = 0;
    int column = 0;

    bool operator==(const HeatMapCell&) const = default;
};

enum class HeatScale {
    Sequential,  ///< From the least value to the greatest.
    Diverging,   ///< Symmetric about 0.
    Root,        ///< From 0, by the square root: for weights of which most are small.
};

/// Plain values, so a job can make them.
struct HeatMapData {
    QString rowTitle;
    QString columnTitle;
    QString valueTitle;
    std::vector<HeatMapLabel> rows;
    std::vector<HeatMapLabel> columns;
    std::vector<float> values;  ///< Row by row; NaN for a cell without a value.
    HeatScale scale = HeatScale::Sequential;
    int decimals = 2;

    float at(HeatMapCell cell) const { return values[cell.row * columns.size() + cell.column]; }
    /// The labels of the rows, then one column for each of the map's.
    Table toTable() const;
};

}  // namespace wsdg::ui
