#include "shell/banner.h"

#include <QBoxLayout>

#include "theme/icons.h"
#include "views/controls.h"

namespace wsdg::ui {

Banner::Banner()
    : icon_(makeLabel()), message_(makeLabel()), button_(makePrimaryButton("Accept", [this] {
          hide();
          std::function{accept_}();
      })) {
    setObjectName("banner");
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(icon_);
    row->addWidget(message_, 1);
    row->addWidget(button_);
    row->addWidget(makeToolButton("close", "Close the message", [this] { hide(); }));
    hide();
}

void Banner::showError(const QString& message) {
    present(message, true);
}

void Banner::showOffer(const QString& message, const QString& button, const std::function<void()>& accept) {
    accept_ = accept;
    button_->setText(button);
    button_->setAccessibleName(button);
    present(message, false);
}

QString Banner::error() const {
    return !isHidden() && button_->isHidden() ? message_->text() : QString();
}

void Banner::present(const QString& message, bool isError) {
    icon_->setPixmap(
        (isError ? icon("warning", &Palette::wrong) : icon("info", &Palette::accent)).pixmap(18));
    message_->setText(message);
    setAccessibleName(message);
    button_->setHidden(isError);
    setStyleProperty(this, "error", isError);
    show();
}

}  // namespace wsdg::ui
