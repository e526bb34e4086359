#include "shell/preset_box.h"

#include "bridge/session.h"
#include "bridge/text.h"

namespace wsdg::ui {

PresetBox::PresetBox(Session& session) : session_(session) {
    setAccessibleName("Preset");
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Preset& preset : allPresets()) {
        addItem(qt(preset.name));
        setItemData(count() - 1, plainTip(qt(preset.description)), Qt::ToolTipRole);
    }
    connect(this, &QComboBox::activated, this, [this](int index) { choose(index); });
    connect(&session, &Session::configurationChanged, this, [this] { refresh(); });
    refresh();
}

void PresetBox::choose(int index) {
    session_.setConfiguration(Configuration::fromPreset(allPresets()[index].name));
    refresh();  // A preset that needs a download isn't in force yet.
}

void PresetBox::refresh() {
    const Configuration& configuration = session_.configuration();
    const std::size_t changes = configuration.changes().size();
    for (int index = 0; index < count(); ++index) {
        const std::string& name = allPresets()[index].name;
        const bool isCurrent = name == configuration.preset;
        setItemText(index, qt(name) + (isCurrent && changes > 0 ? ", " + countText(changes, "change") : ""));
        if (isCurrent) setCurrentIndex(index);
    }
    setToolTip(currentData(Qt::ToolTipRole).toString());
}

}  // namespace wsdg::ui
