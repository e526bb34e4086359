#include "bridge/mailbox.h"

#include <QCoreApplication>

namespace wsdg::ui {

Mailbox::Mailbox() {
    connect(this, &Mailbox::posted, this, &Mailbox::callNext, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> action) {
    const std::scoped_lock lock(mutex_);
    actions_.push_back(std::move(action));
    emit posted();
}

void Mailbox::deliver() {
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Mailbox::callNext() {
    std::unique_lock lock(mutex_);
    const std::function<void()> action = std::move(actions_.front());
    actions_.pop_front();
    lock.unlock();
    action();
}

}  // namespace wsdg::ui
