#pragma once

#include <span>

#include "eval/judgement.h"
#include "report/svg_chart.h"

namespace wsdg {

/// In both charts, the thin tail of a numeric facet is gathered into one last category.

/// Correct and wrong answers.
Chart countsChart(const Judgement& system, Facet facet);

/// The accuracy of each of some comparable systems, beside the first sense's. One system gets its intervals.
Chart accuracyChart(std::span<const Judgement* const> systems, Facet facet);

}  // namespace wsdg
