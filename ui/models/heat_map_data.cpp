#include "models/heat_map_data.h"

#include <cmath>

namespace wsdg::ui {

Table HeatMapData::toTable() const {
    Table table{.columns = {{rowTitle.toStdString()}}};
    for (const HeatMapLabel& column : columns) table.columns.push_back({column.text.toStdString(), decimals});
    auto value = values.begin();
    for (const HeatMapLabel& label : rows) {
        auto& row = table.rows.emplace_back(1, label.text.toStdString());
        for (std::size_t column = 0; column < columns.size(); ++column, ++value) {
            row.push_back(std::isnan(*value) ? Cell() : numberCell(*value));
        }
    }
    return table;
}

}  // namespace wsdg::ui
