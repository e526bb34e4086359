#pragma once

#include <optional>
#include <span>
#include <vector>

#include "experiment/grid.h"
#include "io/table.h"
#include "workspace/run_summary.h"

namespace wsdg {

/// Each cell's run, or nothing for a cell that is still to be played.
using GridResults = std::vector<std::optional<RunSummary>>;

/// Gives each cell the newest of `runs` that played its settings.
GridResults finishedCells(const Grid& grid, std::span<const RunSummary> runs, const SourcedCorpus& corpus,
                          const WordNet& wordNet);
std::vector<std::size_t> missingCells(const GridResults& results);

/// A row for each of some finished cells, or else of all, with its value on each axis and its scores.
Table cellsTable(const Grid& grid, const GridResults& results, std::span<const std::size_t> order = {});
/// F1, with a column for each value of the last axis and a row for each combination of the others.
Table matrixTable(const Grid& grid, const GridResults& results);

}  // namespace wsdg
