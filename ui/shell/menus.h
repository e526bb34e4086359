#pragma once

#include <QAction>

#include "theme/theme.h"

namespace wsdg::ui {

class MainWindow;
class Session;

/// File, Edit, Run, View and Help. The View menu takes the actions that show the pages and the settings.
void addMenus(MainWindow& window, Session& session, const QList<QAction*>& pages, QAction* settings);

/// What the user last chose in the View menu.
Appearance rememberedAppearance();

}  // namespace wsdg::ui
