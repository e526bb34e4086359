#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/score.h"
#include "experiment/run.h"
#include "io/table.h"

namespace wsdg {

/// What a list of runs shows, without the weight of their answers.
struct RunSummary : RunInfo {
    std::string corpusName;
    std::string corpusSource;
    std::string goldSource;
    std::string corpusDigest;
    Score score;
    std::optional<double> f1BeforeGame;
    bool isDeleted = false;

    const RunInfo& info() const { return *this; }
    /// Nothing for a corpus without gold senses.
    std::optional<double> f1() const;
    /// The preset and what was changed, or whose answers were imported.
    std::string method() const;
    /// The arguments with which `wsdg` makes the run afresh; empty if no command does.
    std::vector<std::string> arguments() const;
};

RunSummary summaryOf(const Run& run);

/// Whether `run` has the highest F1 of several runs on its corpus. Oracles and deleted runs take no part.
bool isBest(const RunSummary& run, std::span<const RunSummary> runs);

/// One row for each run, in the order given.
Table runsTable(std::span<const RunSummary> runs);

/// Names and values: where the run came from, and each setting that applies to it.
Table runDetails(const RunSummary& run);

}  // namespace wsdg
