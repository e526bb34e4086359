#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <mutex>

namespace wsdg::ui {

/// Hands functions from any thread to the GUI thread, in order. Those still in it when it goes are dropped.
/// They pass under a std::mutex, because the thread sanitizer can't see Qt's locks.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox();

    void post(std::function<void()> action);
    /// Calls now what has been posted.
    void deliver();

signals:
    void posted();

private:
    void callNext();

    std::mutex mutex_;
    std::deque<std::function<void()>> actions_;
};

}  // namespace wsdg::ui
