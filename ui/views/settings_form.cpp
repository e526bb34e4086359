#include "views/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QWheelEvent>

#include "bridge/session.h"
#include "bridge/text.h"
#include "experiment/setting_table.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

using ValueHandler = std::function<void(const QString&)>;

struct SettingEditor {
    QWidget* widget;
    ValueHandler show;
};

// Scrolling the form must not change the values that pass under the pointer.
template <class Base>
class Unscrolled : public Base {
public:
    Unscrolled() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        this->hasFocus() ? Base::wheelEvent(event) : event->ignore();
    }
};

class NumberBox final : public Unscrolled<QDoubleSpinBox> {
public:
    QString textFromValue(double value) const override { return QString::number(value, 'g', 10); }
};

SettingEditor numberEditor(const Setting& setting, const ValueHandler& changed) {
    auto* box = new NumberBox;
    const bool isReal = setting.type == SettingType::Real;
    box->setLocale(QLocale::c());
    box->setDecimals(isReal ? 9 : 0);
    box->setRange(setting.minimum, setting.maximum);
    box->setKeyboardTracking(false);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     [box, changed](double value) { changed(box->textFromValue(value)); });
    return {box, [box, isReal](const QString& text) {
                const double value = text.toDouble();
                box->setValue(value);
                const double step =
                    value == 0 ? 0.1 : std::pow(10, std::floor(std::log10(std::abs(value) / 2)));
                box->setSingleStep(isReal ? step : std::max(step, 1.0));
            }};
}

SettingEditor choiceEditor(const Setting& setting, const ValueHandler& changed) {
    auto* box = new Unscrolled<QComboBox>;
    for (const std::string& choice : setting.choices) box->addItem(qt(choice));
    QObject::connect(box, &QComboBox::textActivated, box, changed);
    if (setting.type == SettingType::Text) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, box,
                         [box, changed] { changed(box->currentText()); });
    }
    return {box, [box](const QString& text) { box->setCurrentText(text); }};
}

SettingEditor editorFor(const Setting& setting, const ValueHandler& changed) {
    if (setting.type == SettingType::Integer || setting.type == SettingType::Real)
        return numberEditor(setting, changed);
    if (setting.type != SettingType::Flag) return choiceEditor(setting, changed);
    auto* box = new QCheckBox;
    box->setMinimumHeight(24);
    QObject::connect(box, &QCheckBox::toggled, box,
                     [changed](bool isOn) { changed(isOn ? "true" : "false"); });
    return {box, [box](const QString& text) { box->setChecked(text == "true"); }};
}

}  // namespace

SettingsForm::SettingsForm(Session& session) : session_(session) {
    auto* form = new QWidget;
    form->setObjectName("settings");
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(12, 0, 2, 12);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(2, 24);
    QLabel* group = nullptr;
    for (const Setting& setting : allSettings()) {
        if (rows_.empty() || rows_.back().setting->group != setting.group) {
            group = makeLabel(qt(setting.group).toUpper(), TextRole::Section);
            grid->addWidget(group, grid->rowCount(), 0, 1, 3);
        }
        addRow(*grid, setting, group);
    }
    grid->setRowStretch(grid->rowCount(), 1);

    setObjectName("settings");
    setAccessibleName("Settings");
    setWidget(form);
    setWidgetResizable(true);
    setMinimumWidth(270);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session, &Session::configurationChanged, this, [this] { refresh(); });
    refresh();
}

void SettingsForm::addRow(QGridLayout& grid, const Setting& setting, QLabel* group) {
    const QString tip = plainTip(qt(setting.help), qt(setting.name));
    QLabel* label = makeLabel(qt(setting.label));
    label->setToolTip(tip);
    label->setWordWrap(true);
    const SettingEditor editor =
        editorFor(setting, [this, &setting](const QString& value) { change(setting, value); });
    named(editor.widget, qt(setting.label), tip)->setObjectName(qt(setting.name));
    editor.widget->setFixedWidth(112);
    QWidget* reset = makeToolButton("reset", "Reset " + qt(setting.label), [this, &setting] {
        change(setting, qt(setting.get(findPreset(session_.configuration().preset).settings)));
    });
    const int row = grid.rowCount();
    grid.addWidget(label, row, 0);
    grid.addWidget(editor.widget, row, 1);
    grid.addWidget(reset, row, 2);
    rows_.push_back({&setting, group, label, editor.widget, reset, editor.show});
}

void SettingsForm::change(const Setting& setting, const QString& value) {
    Configuration configuration = session_.configuration();
    if (session_.attempt([&] { setting.set(configuration.settings, value.toStdString()); })) {
        session_.setConfiguration(configuration);
    }
    refresh();  // A value that was refused gives way to the one in force.
}

void SettingsForm::refresh() {
    const Settings& settings = session_.configuration().settings;
    const Settings& preset = findPreset(session_.configuration().preset).settings;
    for (const Row& row : rows_) row.group->hide();
    for (const Row& row : rows_) {
        const std::string value = row.setting->get(settings);
        const bool applies = row.setting->applies(settings);
        const bool isChanged = value != row.setting->get(preset);
        const QSignalBlocker quiet(row.editor);
        row.show(qt(value));
        setStyleProperty(row.label, "changed", isChanged);
        row.label->setVisible(applies);
        row.editor->setVisible(applies);
        row.reset->setVisible(applies && isChanged);
        if (applies) row.group->show();
    }
}

}  // namespace wsdg::ui
