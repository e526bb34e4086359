// Times a keystroke on the Game page, in texts of several lengths, until every view is painted with the new
// game. Also reports the longest that one event kept the GUI thread busy.

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/format.h>

#include "base/strings.h"
#include "bridge/text.h"
#include "io/output_file.h"
#include "shell/main_window.h"
#include "theme/theme.h"
#include "views/game/text_view.h"

namespace {

using namespace wsdg;
using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Remembers the longest time that one event took.
class TimedApplication final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const auto start = Clock::now();
        const bool isHandled = QApplication::notify(receiver, event);
        longestEvent = std::max(longestEvent, millisecondsSince(start));
        return isHandled;
    }

    double longestEvent = 0;
};

void waitForViews(ui::Session& session, const ui::TextView& text) {
    while (!text.isUpToDate() && !session.jobs().isIdle())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // A plot's queued redraw and the painting each wait for the one before.
    for (int pass = 0; pass < 3; ++pass) QApplication::processEvents();
}

void finishJobs(ui::Session& session) {
    while (!session.jobs().isIdle()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

std::string textOfLength(const Corpus& sample, std::size_t words) {
    std::string text;
    for (std::size_t turn = 0; words > 0; ++turn) {
        for (const std::string_view word : fields(sample.documents[turn % sample.documents.size()].text)) {
            if (words == 0) break;
            text.append(word) += ' ';
            --words;
        }
        text += '\n';
    }
    return text;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    TimedApplication application(argc, argv);
    ui::applyTheme(ui::Appearance::Light);
    ui::Session session;
    ui::MainWindow window(session);
    window.resize(1920, 1080);
    window.show();
    session.openSample();
    finishJobs(session);
    const auto sample = session.corpus();
    auto& text = *window.findChild<ui::TextView*>();

    fmt::print("{:>8}{:>18}{:>17}{:>19}\n", "Words", "views, median ms", "views, worst ms",
               "longest event, ms");
    for (const std::size_t words : {300, 3'000, 100'000}) {
        const auto file = ui::pathOf(home.filePath("text.txt"));
        writeFile(file, textOfLength(*sample, words));
        session.open({file});
        finishJobs(session);
        waitForViews(session, text);
        text.moveCursor(QTextCursor::Start);
        application.longestEvent = 0;
        std::vector<double> times;
        for (const QChar letter : QString("A heron waded along the muddy bank. ")) {
            const auto start = Clock::now();
            QKeyEvent key(QEvent::KeyPress, 0, {}, letter);
            QApplication::sendEvent(&text, &key);
            waitForViews(session, text);
            times.push_back(millisecondsSince(start));
            finishJobs(session);
        }
        fmt::print("{:8}{:18.1f}{:17.1f}{:19.1f}\n", words, medianOf(times), std::ranges::max(times),
                   application.longestEvent);
    }
}
