#pragma once

#include <QComboBox>

#include "bridge/session.h"

namespace wsdg::ui {

/// Chooses among the open corpus's documents, and follows the selection.
QComboBox* makeDocumentBox(Session& session);

}  // namespace wsdg::ui
