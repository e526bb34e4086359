#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace wsdg::ui {

/// A few choices side by side, small enough for a panel's title row.
class Segments : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        QString tip;
    };

    Segments(const QString& name, const std::vector<Choice>& choices);

    int current() const { return group_.checkedId(); }
    void setCurrent(int index);
    QAbstractButton* button(int index) const { return group_.button(index); }

signals:
    void changed(int index);

private:
    QButtonGroup group_;
};

}  // namespace wsdg::ui
