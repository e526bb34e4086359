// Times a keystroke on the Game page, in texts of several lengths, until every view is painted with the new
// game. Also reports the longest that one event kept the GUI thread busy.
// Usage: keystroke_probe [WORDS…]

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <ctime>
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

    const QStringList lengths =
        argc > 1 ? QApplication::arguments().mid(1) : QStringList{"300", "3000", "100000"};
    fmt::print("{:>8}{:>12}{:>11}{:>14}{:>19}\n", "Words", "median ms", "worst ms", "mean CPU ms",
               "longest event, ms");
    for (const QString& length : lengths) {
        const std::size_t words = length.toUInt();
        const auto file = ui::pathOf(home.filePath("text.txt"));
        writeFile(file, textOfLength(*sample, words));
        session.open({file});
        finishJobs(session);
        waitForViews(session, text);
        text.moveCursor(QTextCursor::Start);
        application.longestEvent = 0;
        const std::clock_t cpuAtStart = std::clock();
        std::vector<double> times;
        for (const QChar letter :
             QString("A heron waded along the muddy bank. ").left(words > 10'000 ? 5 : -1)) {
            const auto start = Clock::now();
            QKeyEvent key(QEvent::KeyPress, 0, {}, letter);
            QApplication::sendEvent(&text, &key);
            waitForViews(session, text);
            times.push_back(millisecondsSince(start));
            finishJobs(session);
        }
        const double cpu = 1e3 * static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC;
        fmt::print("{:8}{:12.1f}{:11.1f}{:14.1f}{:19.1f}\n", words, medianOf(times), std::ranges::max(times),
                   cpu / static_cast<double>(times.size()), application.longestEvent);
    }
}
