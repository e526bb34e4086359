#pragma once

#include <QFont>
#include <QObject>
#include <functional>

#include "theme/palette.h"

namespace wsdg::ui {

enum class Appearance { System, Light, Dark };

/// Sets the application's style, font and colours.
void applyTheme(Appearance appearance);
Appearance currentAppearance();

/// Calls `restyle` after each change of theme, for as long as `owner` lives.
void onThemeChange(QObject* owner, std::function<void()> restyle);

/// The window's font; text is 13 pixels high, and the labels of plots 11.
QFont uiFont(int pixels = 13, QFont::Weight weight = QFont::Normal);

}  // namespace wsdg::ui
