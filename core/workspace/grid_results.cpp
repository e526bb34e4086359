#include "workspace/grid_results.h"

#include "experiment/grid_play.h"

namespace wsdg {

GridResults finishedCells(const Grid& grid, std::span<const RunSummary> runs, const SourcedCorpus& corpus,
                          const WordNet& wordNet) {
    GridResults results(grid.cellCount());
    for (std::size_t cell = 0; cell < results.size(); ++cell) {
        const Settings settings = grid.configurationOf(cell).settings;
        for (const RunSummary& run : runs) {
            if (!run.isDeleted && isSameExperiment(run, settings, corpus, wordNet)) results[cell] = run;
        }
    }
    return results;
}

std::vector<std::size_t> missingCells(const GridResults& results) {
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < results.size(); ++cell) {
        if (!results[cell]) cells.push_back(cell);
    }
    return cells;
}

Table cellsTable(const Grid& grid, const GridResults& results, std::span<const std::size_t> order) {
    Table table;
    for (const GridAxis& axis : grid.axes) table.columns.push_back({.title = axis.name, .key = axis.name});
    table.columns.insert(table.columns.end(), {{"F1", 1}, {"No game", 1, "f1_before_game"}, {"Seconds", 2}});
    for (std::size_t index = 0; index < (order.empty() ? results.size() : order.size()); ++index) {
        const std::size_t cell = order.empty() ? index : order[index];
        const auto& run = results[cell];
        if (!run) continue;
        const auto labels = grid.labelsOf(cell);
        auto& row = table.rows.emplace_back(labels.begin(), labels.end());
        row.insert(row.end(), {numberCell(run->f1()), numberCell(run->f1BeforeGame), run->seconds});
    }
    return table;
}

Table matrixTable(const Grid& grid, const GridResults& results) {
    if (grid.axes.size() < 2) return cellsTable(grid, results);
    Table table;
    const auto& across = grid.axes.back().values;
    for (const GridAxis& axis : std::span(grid.axes).first(grid.axes.size() - 1))
        table.columns.push_back({axis.name});
    table.columns.back().title += " \\ " + grid.axes.back().name;
    for (const GridValue& value : across) table.columns.push_back({value.label, 1});
    for (std::size_t cell = 0; cell < results.size(); ++cell) {
        if (cell % across.size() == 0) {
            const auto labels = grid.labelsOf(cell);
            table.rows.emplace_back(labels.begin(), labels.end() - 1);
        }
        table.rows.back().push_back(results[cell] ? numberCell(results[cell]->f1()) : Cell());
    }
    return table;
}

}  // namespace wsdg
