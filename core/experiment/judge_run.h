#pragma once

#include <string>

#include "eval/judgement.h"
#include "eval/score.h"
#include "experiment/run.h"
#include "io/table.h"

namespace wsdg {

/// Throws unless the corpus has gold senses, without which nothing can be scored.
void requireGold(const Corpus& corpus);

/// A run's answers, ready for slices, breakdowns and comparisons.
Judgement judge(const WordNet& wordNet, const Run& run);

Evaluation evaluate(const Run& run);

/// What differs in how two runs were made: settings, prior, program version and inputs.
Table differencesOf(const RunInfo& a, const RunInfo& b);

}  // namespace wsdg
