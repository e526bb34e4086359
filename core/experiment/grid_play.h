#pragma once

#include <functional>
#include <span>

#include "experiment/grid.h"
#include "experiment/run.h"

namespace wsdg {

/// Whether a run, made earlier, is what playing these settings on this corpus would give.
bool isSameExperiment(const RunInfo& run, const Settings& settings, const SourcedCorpus& corpus,
                      const WordNet& wordNet);

/// Plays some cells, in the order that shares most work between them, and hands over each one's run. Calls of
/// `onRun` come one at a time, on another thread.
void playGrid(Resources& resources, const SharedCorpus& corpus, const Grid& grid,
              std::span<const std::size_t> cells, const std::function<void(std::size_t, Run)>& onRun,
              const Job& job);

}  // namespace wsdg
