#include "pages/grid/axis_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalBlocker>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "bridge/text.h"
#include "experiment/setting_table.h"
#include "vectors/user_tables.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

// From a quarter of the present value to four times it, or over the whole range if that is 0.
std::vector<std::string> numbersAround(const Setting& setting, double present) {
    std::set<double> numbers = {present};
    for (const double factor : {0.25, 0.5, 2.0, 4.0}) {
        const double number = factor * (present == 0 ? std::min(setting.maximum / 4, 1.0) : present);
        numbers.insert(std::clamp(setting.type == SettingType::Integer ? std::round(number) : number,
                                  setting.minimum, setting.maximum));
    }
    std::vector<std::string> texts;
    for (const double number : numbers) texts.push_back(fmt::to_string(number));
    return texts;
}

std::vector<std::string> usualValues(const std::string& name, const Settings& settings) {
    std::vector<std::string> values;
    if (name == "preset") {
        for (const Preset& preset : allPresets()) values.push_back(preset.name);
        return values;
    }
    const Setting& setting = findSetting(name);
    if (setting.type == SettingType::Integer || setting.type == SettingType::Real)
        return numbersAround(setting, qt(setting.get(settings)).toDouble());
    values = setting.choices;
    if (values.empty()) values = {setting.get(settings)};
    if (name.ends_with("-vectors")) {
        for (const UserTable& table : userTables()) values.push_back(table.name);
    }
    return values;
}

}  // namespace

AxisEditor::AxisEditor(const QString& title, OnEdit onEdit)
    : onEdit_(std::move(onEdit)),
      setting_(named(new QComboBox, title + ": setting", "The setting to vary")),
      values_(new QListWidget),
      another_(named(new QLineEdit, title + ": another value", "Type a value, and press Enter")) {
    setting_->addItem("preset");
    for (const Setting& setting : allSettings()) {
        setting_->addItem(qt(setting.name));
        setting_->setItemData(setting_->count() - 1, plainTip(qt(setting.help)), Qt::ToolTipRole);
    }
    setting_->setMaxVisibleItems(20);
    setting_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    values_->setAccessibleName(title + ": values");
    values_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    values_->setSelectionMode(QAbstractItemView::NoSelection);
    values_->setSpacing(1);
    another_->setPlaceholderText("Add a value…");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(setting_);
    column->addWidget(values_, 1);
    column->addWidget(another_);

    connect(setting_, &QComboBox::activated, this, [this] {
        const std::string name = setting_->currentText().toStdString();
        if (name != offered_.name) onEdit_([&] { return GridAxis::of(name, usualValues(name, settings_)); });
    });
    // Queued, because the edit rebuilds the list that is sending the signal.
    connect(
        values_, &QListWidget::itemChanged, this, [this] { onEdit_([this] { return tickedAxis(); }); },
        Qt::QueuedConnection);
    connect(another_, &QLineEdit::returnPressed, this, [this] {
        const std::string value = another_->text().trimmed().toStdString();
        if (value.empty()) return;
        another_->clear();
        onEdit_([&] {
            GridAxis axis = tickedAxis();
            if (std::ranges::count(axis.values, value, &GridValue::label) == 0)
                axis.values.push_back(GridAxis::of(axis.name, {value}).values.front());
            return axis;
        });
    });
}

void AxisEditor::setAxis(const GridAxis& axis, const Settings& settings) {
    const auto has = [](const GridAxis& among, const GridValue& value) {
        return std::ranges::count(among.values, value.label, &GridValue::label) > 0;
    };
    settings_ = settings;
    // A value that is unticked stays where it is in the list.
    std::vector<GridValue> stillTicked = offered_.values;
    std::erase_if(stillTicked, [&](const GridValue& value) { return !has(axis, value); });
    if (axis.name != offered_.name || stillTicked != axis.values) {
        offered_ = axis;
        const auto usual =
            axis.name.empty() ? axis : GridAxis::of(axis.name, usualValues(axis.name, settings));
        for (const GridValue& value : usual.values) {
            if (!has(offered_, value)) offered_.values.push_back(value);
        }
        values_->clear();
    }
    const QSignalBlocker blocker(values_);
    for (int row = 0; row < std::ssize(offered_.values); ++row) {
        const GridValue& value = offered_.values[row];
        if (row == values_->count()) values_->addItem(qt(value.label));
        values_->item(row)->setToolTip(plainTip(qt(fmt::to_string(fmt::join(value.assignments, "\n")))));
        values_->item(row)->setCheckState(has(axis, value) ? Qt::Checked : Qt::Unchecked);
    }
    setting_->setCurrentIndex(setting_->findText(qt(axis.name)));
    another_->setEnabled(!axis.name.empty());
}

GridAxis AxisEditor::tickedAxis() const {
    GridAxis axis{offered_.name};
    for (int row = 0; row < values_->count(); ++row) {
        if (values_->item(row)->checkState() == Qt::Checked) axis.values.push_back(offered_.values[row]);
    }
    return axis;
}

}  // namespace wsdg::ui
