#pragma once

#include <QComboBox>

namespace wsdg::ui {

class Session;

/// Chooses the preset, and says how many settings differ from it.
class PresetBox : public QComboBox {
public:
    explicit PresetBox(Session& session);

private:
    void choose(int index);
    void refresh();

    Session& session_;
};

}  // namespace wsdg::ui
