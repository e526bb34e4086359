#pragma once

#include <QAbstractButton>
#include <memory>

#include <gmock/gmock.h>

#include "shell/main_window.h"
#include "support/support.h"

namespace wsdg::ui {

/// Loaded once for all tests.
std::shared_ptr<Resources> sharedResources();

/// Handles events until no job is running.
void finishJobs(Session& session);

/// The real window, off-screen, on the sample's Game page, with nothing remembered from other tests.
class WindowTest : public testing::Test {
protected:
    WindowTest();

    void settle() { finishJobs(session); }
    /// Shows a page, and waits for its job.
    template <class Kind = Page>
    Kind& showPage(const QString& name) {
        auto& page = dynamic_cast<Kind&>(window->showPage(name));
        settle();
        return page;
    }
    /// The widget of this kind and accessible name, or the first of the kind. One in view comes first.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        return dynamic_cast<Widget&>(
            findWidget(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }
    /// Clicks the button with this accessible name, and waits.
    void click(const QString& name);
    /// Triggers the menu item with this text, less its "&", and waits.
    void trigger(const QString& text);
    /// The banner's error; empty if there is none.
    std::string error() const;
    /// Closes the window and opens another on the same session.
    void reopen();

    test::TempFolder folder;
    Session session{sharedResources()};
    std::unique_ptr<MainWindow> window;

private:
    QWidget& findWidget(const QString& name, bool (*isOfKind)(QWidget*)) const;
};

}  // namespace wsdg::ui

/// Lets GoogleTest print a QString.
inline void PrintTo(const QString& text, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}
