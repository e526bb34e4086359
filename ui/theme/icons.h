#pragma once

#include <QIcon>
#include <QString>

#include "theme/palette.h"

namespace wsdg::ui {

/// A line drawing from resources/theme/icons.svg, by its id, in a colour that follows the theme.
QIcon icon(const QString& name, QColor Palette::* colour = &Palette::muted);

}  // namespace wsdg::ui
