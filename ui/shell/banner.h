#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace wsdg::ui {

/// An error or an offer, above the page, until it is closed.
class Banner : public QFrame {
public:
    Banner();

    void showError(const QString& message);
    void showOffer(const QString& message, const QString& button, const std::function<void()>& accept);
    /// The error that is on show; empty if there is none.
    QString error() const;

private:
    void present(const QString& message, bool isError);

    QLabel* icon_;
    QLabel* message_;
    QPushButton* button_;
    std::function<void()> accept_;
};

}  // namespace wsdg::ui
