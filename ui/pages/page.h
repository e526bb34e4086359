#pragma once

#include <QPointer>
#include <QWidget>
#include <string>
#include <vector>

#include "bridge/session.h"

namespace wsdg::ui {

/// A service: the widget that pages are made in. Moving one there afterwards would restyle all its parts.
class PageHost : public QObject {
    Q_OBJECT

public:
    explicit PageHost(Session& /*session*/) {}

    QPointer<QWidget> widget;
};

/// One job that a user does. A page is made when it is first shown.
class Page : public QWidget {
public:
    explicit Page(Session& session);

    /// Starts the page's job, for the Run button. A corpus is open by then.
    virtual void run() = 0;
    /// The arguments of the `wsdg` line that repeats what is on screen; none if there is no such line.
    virtual std::vector<std::string> command() const { return {}; }
    /// Controls that the window takes over and shows in its top row, in place of the page's question.
    virtual QWidget* makeHeader() { return nullptr; }

protected:
    Session& session() const { return session_; }
    /// Fills the page with one widget.
    void setContent(QWidget* content);
    /// Called once the page is in view, if the corpus or the configuration is new to it.
    virtual void refresh() { run(); }

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfStale();

    Session& session_;
    bool isStale_ = true;
};

}  // namespace wsdg::ui
