#include <QTest>
#include <QToolButton>
#include <functional>
#include <random>

#include "bridge/benchmark.h"
#include "bridge/editing.h"
#include "game_test.h"
#include "pages/page_list.h"

namespace wsdg::ui {
namespace {

/// A user who never waits. It tells most under the sanitizers.
class Haste : public GameTest {
protected:
    Haste() {
        QObject::connect(&session, &Session::failed, &listener,
                         [this](const QString& message) { failures.push_back(message.toStdString()); });
        session.service<Benchmark>().choose("sample");
        session.open(
            {folder.write("e.toml", "[grid]\nprior = ['uniform', 'semcor']\niterations = [0, 3]\n")});
        settle();
    }

    // Only those that open no dialog and need no download.
    void switchAView() {
        std::vector<QToolButton*> buttons;
        for (QToolButton* button : window->findChildren<QToolButton*>()) {
            const QString name = button->accessibleName();
            const bool isSafe = !name.startsWith("Set: ") && name != "Graph: Attention";
            if (isSafe && button->isVisible() && button->property("role") == "segment")
                buttons.push_back(button);
        }
        if (!buttons.empty()) buttons[random() % buttons.size()]->click();
    }

    void changeASetting() {
        Configuration configuration = session.configuration();
        configuration.assign("iterations=" + std::to_string(1 + random() % 4));
        session.setConfiguration(configuration);
    }

    void closeAndOpen(const QString& page) {
        window->run();
        EXPECT_TRUE(window->close());
        window.reset();
        window = std::make_unique<MainWindow>(session);
        window->showPage(page);
        window->show();
    }

    void hurryThrough(const QString& page) {
        std::vector<std::function<void()>> actions{
            [this] { window->run(); },
            [this] { window->run(); },
            [this] { session.jobs().cancelAll(); },
            [this] { switchAView(); },
            [this] { switchAView(); },
            [this] { changeASetting(); },
            [this] { session.undoStack().undo(); },
            [this] { session.openSample(); },
            [this] { session.service<Editing>().setText("The boat drifted past the bank."); },
            [&] {
                window->showPage(allPages()[random() % allPages().size()].name());
                window->showPage(page);
            },
            [&] { closeAndOpen(page); }};
        std::ranges::shuffle(actions, random);
        window->showPage(page);
        for (const auto& action : actions) {
            action();
            if (random() % 3 > 0) QTest::qWait(static_cast<int>(random() % 20));
        }
    }

    std::mt19937 random{11};
    std::vector<std::string> failures;
    QObject listener;
};

TEST_F(Haste, EveryPageSurvivesRunCancelSwitchAndCloseWithJobsInFlight) {
    for (const PageEntry& entry : allPages()) hurryThrough(entry.name());

    session.jobs().cancelAll();
    window->showPage("game");
    session.openSample();
    settle();
    auto& workspace = session.service<OpenWorkspace>();
    workspace.finish();
    EXPECT_THAT(failures, testing::IsEmpty());
    EXPECT_EQ(&focus().scene->document(), &document());
    EXPECT_EQ(focus().scene->request.settings, session.configuration().settings);
    EXPECT_EQ(session.service<RunList>().runs().size(), workspace.file()->runs().size());

    // The session, too, ends with jobs in flight.
    for (const char* page : {"priors", "runs", "correct"}) {
        window->showPage(page);
        window->run();
    }
}

}  // namespace
}  // namespace wsdg::ui
