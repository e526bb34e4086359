#pragma once

#include <span>

#include "eval/comparison.h"
#include "views/figure.h"

namespace wsdg::ui {

/// For each part, the instances that only A gets right and those that only B does.
Figure pairFigure(std::span<const ComparisonRow> parts, const QString& nameA, const QString& nameB);

}  // namespace wsdg::ui
