#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "experiment/grid.h"

class QComboBox;
class QLineEdit;
class QListWidget;

namespace wsdg::ui {

/// Chooses a setting to vary, and ticks its values.
class AxisEditor : public QWidget {
public:
    /// Gets a function that makes the edited axis, or throws.
    using OnEdit = std::function<void(const std::function<GridAxis()>&)>;

    AxisEditor(const QString& title, OnEdit onEdit);

    /// Other values to offer are found from `settings`.
    void setAxis(const GridAxis& axis, const Settings& settings);

private:
    GridAxis tickedAxis() const;

    OnEdit onEdit_;
    Settings settings_;
    GridAxis offered_;
    QComboBox* setting_;
    QListWidget* values_;
    QLineEdit* another_;
};

}  // namespace wsdg::ui
