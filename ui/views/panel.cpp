#include "views/panel.h"

#include <QBoxLayout>

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {

Panel::Panel(const QString& title, QWidget* content)
    : title_(makeElidedLabel(title, TextRole::Title)),
      subtitle_(makeElidedLabel()),
      titleRow_(new QHBoxLayout) {
    setObjectName("panel");
    setAccessibleName(title);
    if (content->accessibleName().isEmpty()) content->setAccessibleName(title);
    title_->setMinimumHeight(24);
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    titleRow_->setSpacing(6);
    titleRow_->addWidget(title_);
    titleRow_->addWidget(subtitle_, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(titleRow_);
    column->addWidget(content, 1);
}

QString Panel::title() const {
    return title_->text();
}

void Panel::setTitle(const QString& title) {
    title_->setText(title);
}

void Panel::setSubtitle(const QString& subtitle) {
    subtitle_->setText(subtitle);
    subtitle_->setToolTip(plainTip(subtitle));
}

void Panel::addControl(QWidget* control) {
    titleRow_->insertWidget(titleRow_->indexOf(subtitle_) + 1, control);
}

void Panel::addFooter(QWidget* footer) {
    layout()->addWidget(footer);
}

}  // namespace wsdg::ui
