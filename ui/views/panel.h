#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace wsdg::ui {

/// A card with a title row, which is what pages are made of.
class Panel : public QFrame {
public:
    Panel(const QString& title, QWidget* content);

    QString title() const;
    void setTitle(const QString& title);
    /// Quieter text after the title.
    void setSubtitle(const QString& subtitle);
    /// At the right of the title row, before those that are there.
    void addControl(QWidget* control);
    /// Below the content.
    void addFooter(QWidget* footer);

private:
    QLabel* title_;
    QLabel* subtitle_;
    QBoxLayout* titleRow_;
};

}  // namespace wsdg::ui
