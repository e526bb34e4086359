#include "views/segments.h"

#include <QBoxLayout>

#include "views/controls.h"

namespace wsdg::ui {

Segments::Segments(const QString& name, const std::vector<Choice>& choices) {
    setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (const Choice& choice : choices) {
        auto* button = named(new QToolButton, name + ": " + choice.text, choice.tip);
        button->setText(choice.text);
        button->setCheckable(true);
        button->setProperty("role", "segment");
        group_.addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrent(0);
    connect(&group_, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked) emit changed(index);
    });
}

void Segments::setCurrent(int index) {
    button(index)->setChecked(true);
}

}  // namespace wsdg::ui
