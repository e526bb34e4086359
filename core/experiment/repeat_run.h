#pragma once

#include <string>

#include "experiment/run.h"

namespace wsdg {

/// Plays a run's own copy of its corpus under its settings. Throws for an imported run.
Run repeatRun(Resources& resources, const Run& run, const Job& job = {});

/// How many answers changed, and which inputs did.
std::string verdictOnRepeat(const Run& before, const Run& again);

}  // namespace wsdg
