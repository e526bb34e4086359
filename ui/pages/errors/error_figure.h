#pragma once

#include "eval/breakdown.h"
#include "views/figure.h"

namespace wsdg::ui {

struct ErrorFigureStyle {
    bool showsRates = false;
    bool isLogarithmic = false;
};

/// Its items are the breakdown's first groups, and with counts its first series are the correct and the
/// wrong answers.
Figure errorFigure(const Judgement& judgement, const Breakdown& breakdown, ErrorFigureStyle style);

/// Whether an item also stands for all the groups after its own, as the last of many columns does.
bool poolsTail(const Figure& figure, const Breakdown& breakdown, std::size_t item);

}  // namespace wsdg::ui
