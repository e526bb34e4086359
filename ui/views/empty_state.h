#pragma once

#include <QStackedWidget>
#include <functional>

class QLabel;
class QPushButton;

namespace wsdg::ui {

/// Shows its content or, while there is nothing to show, what to do about that, with the button.
class EmptyState : public QStackedWidget {
public:
    explicit EmptyState(QWidget* content);

    void showContent() { setCurrentIndex(1); }
    void showMessage(const QString& heading, const QString& advice = {}, const QString& button = {},
                     std::function<void()> onClick = {});
    bool isShowingContent() const { return currentIndex() == 1; }

private:
    QLabel* heading_;
    QLabel* advice_;
    QPushButton* button_;
    std::function<void()> onClick_;
};

}  // namespace wsdg::ui
