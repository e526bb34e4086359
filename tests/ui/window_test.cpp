#include "window_test.h"

#include <QAction>
#include <QApplication>
#include <QSettings>
#include <QTest>

#include "bridge/text.h"
#include "shell/banner.h"
#include "theme/theme.h"

namespace wsdg::ui {
namespace {

class OffScreenApplication final : public testing::Environment {
public:
    void SetUp() override {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("XDG_DATA_HOME", (home_.emplace() / "data").c_str());
        qputenv("XDG_RUNTIME_DIR", home_->path().c_str());
        application_.emplace(argumentCount_, arguments_.data());
        QApplication::setOrganizationName("wsdg");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qt(home_->path().string()));
        applyTheme(Appearance::Light);
    }
    void TearDown() override { application_.reset(); }

private:
    int argumentCount_ = 1;
    std::string name_ = "ui_tests";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    std::optional<test::TempFolder> home_;
    std::optional<QApplication> application_;
};

const auto* const offScreenApplication = testing::AddGlobalTestEnvironment(new OffScreenApplication);

}  // namespace

std::shared_ptr<Resources> sharedResources() {
    static const auto resources = std::make_shared<Resources>();
    return resources;
}

void finishJobs(Session& session) {
    do {
        QTest::qWait(1);
    } while (!session.jobs().isIdle());
}

WindowTest::WindowTest() {
    QSettings().clear();
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
    reopen();
    session.openSample();
    settle();
}

void WindowTest::reopen() {
    if (window) window->close();
    window.reset();
    window = std::make_unique<MainWindow>(session);
    window->restoreLayout();
    window->show();
    window->activateWindow();
    settle();
}

QWidget& WindowTest::findWidget(const QString& name, bool (*isOfKind)(QWidget*)) const {
    QWidget* hidden = nullptr;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (!isOfKind(widget) || (!name.isEmpty() && widget->accessibleName() != name)) continue;
        if (widget->isVisible()) return *widget;
        if (hidden == nullptr) hidden = widget;
    }
    if (hidden == nullptr) throw std::runtime_error("no such widget: " + name.toStdString());
    return *hidden;
}

void WindowTest::click(const QString& name) {
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
    settle();
}

void WindowTest::trigger(const QString& text) {
    const auto actions = window->findChildren<QAction*>();
    const auto found =
        std::ranges::find(actions, text, [](QAction* action) { return action->text().remove('&'); });
    if (found == actions.end()) throw std::runtime_error("no such action: " + text.toStdString());
    (*found)->trigger();
    settle();
}

std::string WindowTest::error() const {
    return window->banner().error().toStdString();
}

}  // namespace wsdg::ui
