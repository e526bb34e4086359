#pragma once

#include <QScrollArea>
#include <functional>
#include <vector>

class QGridLayout;
class QLabel;

namespace wsdg {
struct Setting;
}

namespace wsdg::ui {

class Session;

/// An editor for each setting that applies, made from allSettings(). Values that differ from the preset's
/// are marked, and can be reset.
class SettingsForm : public QScrollArea {
public:
    explicit SettingsForm(Session& session);

    QSize sizeHint() const override { return {290, 400}; }

private:
    struct Row {
        const Setting* setting;
        QLabel* group;
        QLabel* label;
        QWidget* editor;
        QWidget* reset;
        std::function<void(const QString&)> show;
    };

    void addRow(QGridLayout& grid, const Setting& setting, QLabel* group);
    void change(const Setting& setting, const QString& value);
    void refresh();

    Session& session_;
    std::vector<Row> rows_;
};

}  // namespace wsdg::ui
