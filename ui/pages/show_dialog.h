#pragma once

#include <QWidget>

namespace wsdg::ui {

class Session;

/// Shows the one Dialog of the window that `widget` is in. It lives on when it is closed, and so do its jobs.
template <class Dialog>
Dialog& showDialog(Session& session, QWidget& widget) {
    auto* dialog = widget.window()->findChild<Dialog*>();
    if (dialog == nullptr) dialog = new Dialog(session, widget.window());
    dialog->show();
    dialog->raise();
    return *dialog;
}

}  // namespace wsdg::ui
