#pragma once

#include <QPointF>
#include <vector>

#include "models/game/focus.h"

namespace wsdg::ui {

/// A word's senses among those that its closest neighbours end with, on their first two principal
/// components.
struct SenseMap {
    struct Point {
        std::uint32_t term;
        SenseId sense;
        QString name;
        QPointF place;
    };

    std::vector<Point> points;
    std::array<double, 2> varianceShown{};  ///< By each component, as a share of all.

    Table toTable() const;
};

SenseMap makeSenseMap(Resources& resources, const Focus& focus, const Job& job);

}  // namespace wsdg::ui
