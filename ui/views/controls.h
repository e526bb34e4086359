#pragma once

#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <functional>
#include <initializer_list>
#include <utility>

/// Small widgets in the window's style, each with an accessible name.
namespace wsdg::ui {

enum class TextRole { Body, Title, Heading, Muted, Section };

/// Shows its text as it is, also where that looks like HTML.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/// Several lines, which can be selected.
QLabel* makeWrappedLabel(TextRole role = TextRole::Body);
/// One line that ends in "…" where it lacks room, and so never widens the window.
QLabel* makeElidedLabel(const QString& text = {}, TextRole role = TextRole::Muted);

QPushButton* makeButton(const QString& text, const std::function<void()>& onClick);
/// The accented button, for the one thing to do next.
QPushButton* makePrimaryButton(const QString& text, const std::function<void()>& onClick);
/// An icon alone; `name` is its tooltip.
QToolButton* makeToolButton(const QString& iconName, const QString& name,
                            const std::function<void()>& onClick = {});

/// Panes with their shares of the room. The user's own division is remembered under `name`.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation,
                        std::initializer_list<std::pair<QWidget*, int>> panes);

/// Sets a property that the style sheet reads.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

/// Gives a control its accessible name and a tooltip.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& tip = {}) {
    widget->setAccessibleName(name);
    widget->setToolTip(tip.isEmpty() ? name : tip);
    return widget;
}

}  // namespace wsdg::ui
