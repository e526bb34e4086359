#include "cli/console.h"

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "io/file_descriptor.h"

namespace wsdg::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto redrawInterval = std::chrono::milliseconds(100);

std::mutex progressMutex;
bool isProgressShown = false;
Clock::time_point nextRedraw = Clock::now() + 3 * redrawInterval;  // Quick work shows none.

}  // namespace

void print(std::string_view text) {
    clearProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throwFileError("standard output", "write");
    }
}

void printJson(const nlohmann::ordered_json& json) {
    print(json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void printRows(const Table& table, bool asJson, std::string_view format) {
    if (asJson) return printJson({{"rows", toJson(table)}});
    if (format == "csv" || format == "tsv") return print(toCsv(table, format == "csv" ? ',' : '\t'));
    print(format == "latex" ? toLatex(table) : toText(table));
}

void printMessage(std::string_view message) {
    clearProgress();
    std::fputs(fmt::format("wsdg: {}\n", message).c_str(), stderr);
}

void showProgress(const Progress& progress) {
    static const bool isTerminal = ::isatty(STDERR_FILENO) != 0;
    const std::scoped_lock lock(progressMutex);
    if (!isTerminal || Clock::now() < nextRedraw) return;
    nextRedraw = Clock::now() + redrawInterval;

    std::string line = progress.stage;
    if (progress.total > 0) {
        constexpr std::size_t width = 24;
        line += "  ";
        for (std::size_t cell = 0; cell < width; ++cell)
            line += cell * progress.total < progress.done * width ? "▰" : "▱";
        line += fmt::format(" {} %", 100 * progress.done / progress.total);
    }
    std::fputs(fmt::format("\r{}\x1b[K", line).c_str(), stderr);
    isProgressShown = true;
}

void clearProgress() {
    const std::scoped_lock lock(progressMutex);
    if (std::exchange(isProgressShown, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace wsdg::cli
