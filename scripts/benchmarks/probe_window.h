#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>
#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "shell/main_window.h"
#include "theme/theme.h"

namespace wsdg {

/// The real window, off-screen and with a home of its own, for the probes that time it.
class ProbeWindow final : public QApplication {
public:
    ProbeWindow(int& argc, char** argv) : QApplication(offScreen(argc), argv) {
        ui::applyTheme(ui::Appearance::Light);
        window_.emplace(session_.emplace());
        window_->resize(1920, 1080);
        window_->show();
        session_->openSample();
        connect(&pulse_, &QTimer::timeout, this, [this] { beat(); });
        pulse_.start(1);
        settle();
    }

    ui::Session& session() { return *session_; }
    ui::MainWindow& window() { return *window_; }

    /// Until every job has ended, or `isDone`, and the result is painted.
    void settle(const std::function<bool()>& isDone = {}) {
        const auto isWaiting = [&] { return !session_->jobs().isIdle() && !(isDone && isDone()); };
        do {
            while (isWaiting()) processEvents(QEventLoop::WaitForMoreEvents);
            // Layout, a plot's queued redraw and the painting each wait for the one before.
            for (int pass = 0; pass < 4; ++pass) {
                sendPostedEvents(nullptr, QEvent::DeferredDelete);
                processEvents();
            }
        } while (isWaiting());
    }

    /// Does what the user would, and times it up to the painted result.
    void time(const std::function<void()>& action, const std::function<bool()>& isDone = {}) {
        const auto start = Clock::now();
        action();
        settle(isDone);
        times_.push_back(secondsSince(start));
        settle();
        beat();
    }

    /// Prints a name, the median time and the longest hold since the last report, with tabs between.
    void report(std::string_view name) {
        std::ranges::sort(times_);
        fmt::print("{}\t{}\t{}\n", name, times_.at(times_.size() / 2), longestHold_);
        forget();
    }

    void forget() {
        times_.clear();
        longestHold_ = 0;
        lastBeat_ = Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;

    static double secondsSince(Clock::time_point start) {
        return std::chrono::duration<double>(Clock::now() - start).count();
    }

    /// A timer that should fire every millisecond is late by as long as the thread was held.
    void beat() {
        longestHold_ = std::max(longestHold_, secondsSince(lastBeat_));
        lastBeat_ = Clock::now();
    }

    static int& offScreen(int& argc) {
        static const QTemporaryDir home;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, home.path().toUtf8());
        return argc;
    }

    std::vector<double> times_;
    double longestHold_ = 0;
    Clock::time_point lastBeat_;
    QTimer pulse_;
    std::optional<ui::Session> session_;
    std::optional<ui::MainWindow> window_;
};

}  // namespace wsdg
