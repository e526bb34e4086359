#pragma once

#include <QMenu>

#include "bridge/session.h"

namespace wsdg::ui {

/// The File menu's items for workspaces, the user's texts and public data.
void addWorkspaceActions(QMenu& menu, QWidget& window, Session& session);

/// False if a finished run is still unsaved, in which case the banner asks whether to quit without it.
bool mayClose(QWidget& window, Session& session);

}  // namespace wsdg::ui
