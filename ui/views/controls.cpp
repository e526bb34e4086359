#include "views/controls.h"

#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <array>

#include "theme/icons.h"

namespace wsdg::ui {
namespace {

class ElidedLabel final : public QLabel {
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawText(contentsRect(), alignment().toInt(),
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
    }
};

QLabel* styledLabel(QLabel* label, const QString& text, TextRole role) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role",
                       std::array{"body", "title", "heading", "muted", "section"}[static_cast<int>(role)]);
    return label;
}

}  // namespace

QLabel* makeLabel(const QString& text, TextRole role) {
    return styledLabel(new QLabel, text, role);
}

QLabel* makeWrappedLabel(TextRole role) {
    QLabel* label = makeLabel({}, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(60);
    return label;
}

QLabel* makeElidedLabel(const QString& text, TextRole role) {
    return styledLabel(new ElidedLabel, text, role);
}

QPushButton* makeButton(const QString& text, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* makePrimaryButton(const QString& text, const std::function<void()>& onClick) {
    QPushButton* button = makeButton(text, onClick);
    button->setProperty("role", "primary");
    return button;
}

QToolButton* makeToolButton(const QString& iconName, const QString& name,
                            const std::function<void()>& onClick) {
    auto* button = named(new QToolButton, name);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    if (onClick) QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation,
                        std::initializer_list<std::pair<QWidget*, int>> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [pane, share] : panes) {
        splitter->addWidget(pane);
        sizes << share * 1000;  // Sizes beyond the room are scaled down in proportion.
    }
    splitter->setSizes(sizes);
    const QString key = "layout/" + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) == value) return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

}  // namespace wsdg::ui
