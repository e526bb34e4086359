#include "views/empty_state.h"

#include <QBoxLayout>

#include "views/controls.h"

namespace wsdg::ui {

EmptyState::EmptyState(QWidget* content)
    : heading_(makeLabel({}, TextRole::Heading)),
      advice_(makeLabel({}, TextRole::Muted)),
      button_(makePrimaryButton("Continue", [this] { std::function{onClick_}(); })) {
    auto* message = new QWidget;
    auto* column = new QVBoxLayout(message);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel* label : {heading_, advice_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addWidget(button_, 0, Qt::AlignCenter);
    column->addStretch(3);
    button_->hide();
    addWidget(message);
    addWidget(content);
}

void EmptyState::showMessage(const QString& heading, const QString& advice, const QString& button,
                             std::function<void()> onClick) {
    heading_->setText(heading);
    advice_->setText(advice);
    onClick_ = std::move(onClick);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    if (!button.isEmpty()) button_->setAccessibleName(button);
    setCurrentIndex(0);
}

}  // namespace wsdg::ui
