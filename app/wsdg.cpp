#include <chrono>
#include <csignal>
#include <cstdlib>
#include <new>
#include <stop_token>
#include <thread>

#include "base/error.h"
#include "base/notice.h"
#include "cli/console.h"
#include "cli/parser.h"

namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;
constexpr int interruptedStatus = 130;

// Cancelling lets the job unwind and remove its unfinished files. One that is blocked, as on a silent
// pipe, is ended a moment later.
std::stop_token stopOnInterrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::stop_source source;
    std::thread([signals, source]() mutable {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        std::this_thread::sleep_for(std::chrono::seconds(1));
        std::_Exit(interruptedStatus);
    }).detach();
    return source.get_token();
}

int failWith(int status, std::string_view message) {
    wsdg::cli::printMessage(message);
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace wsdg;
    setNoticeHandler(cli::printMessage);
    try {
        const cli::Invocation invocation = cli::parseCommandLine(argc, argv);
        if (!invocation.command) return 0;
        const int status =
            invocation.command->run({stopOnInterrupt(), cli::showProgress, invocation.threads});
        cli::clearProgress();
        return status;
    } catch (const Cancelled&) {
        return failWith(interruptedStatus, "interrupted");
    } catch (const UsageError& error) {
        return failWith(usageStatus, error.what());
    } catch (const std::bad_alloc&) {
        return failWith(failureStatus, "out of memory");
    } catch (const std::exception& error) {
        return failWith(failureStatus, error.what());
    }
}
