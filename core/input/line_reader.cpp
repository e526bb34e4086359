#include "input/line_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include <poll.h>
#include <unistd.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/file_descriptor.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

constexpr std::size_t chunkSize = 65536;

bool endsLine(char c) {
    return c == '\n' || c == '\r';
}

}  // namespace

LineReader::LineReader(int descriptor, std::string name, Job job, std::function<void()> onWait)
    : descriptor_(descriptor), name_(std::move(name)), job_(std::move(job)), onWait_(std::move(onWait)) {}

void LineReader::waitForBytes() const {
    constexpr int millisecondsBetweenChecks = 50;
    pollfd request{.fd = descriptor_, .events = POLLIN};
    job_.throwIfCancelled();
    if (::poll(&request, 1, 0) > 0) return;
    if (onWait_) onWait_();
    while (::poll(&request, 1, millisecondsBetweenChecks) <= 0) job_.throwIfCancelled();
}

bool LineReader::readMore() {
    if (hasEnded_) return false;
    waitForBytes();
    std::array<char, chunkSize> chunk;
    const auto count = ::read(descriptor_, chunk.data(), chunk.size());
    if (count < 0) throwFileError(name_, "read");
    buffer_.erase(0, std::exchange(start_, 0)).append(chunk.data(), count);
    hasEnded_ = count == 0;
    return !hasEnded_;
}

std::string_view LineReader::peek() {
    const auto start = [&] {
        const std::string_view text =
            unread().substr(unread().starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    };
    while (std::ranges::none_of(start(), endsLine) && unread().size() < chunkSize && readMore()) {
    }
    return start().substr(0, start().find_first_of("\r\n"));
}

std::optional<std::string_view> LineReader::next(std::size_t limit) {
    if (std::exchange(afterCarriageReturn_, false) && (!unread().empty() || readMore()) &&
        unread()[0] == '\n')
        ++start_;
    std::size_t length = 0;
    do {
        const std::string_view text = unread();
        length = std::find_if(text.begin() + length, text.end(), endsLine) - text.begin();
        if (length > limit) throwTooLarge(placeOf(name_, lineNumber_ + 1), limit);
    } while (length == unread().size() && readMore());

    const std::string_view text = unread();
    if (text.empty()) return std::nullopt;
    afterCarriageReturn_ = text.substr(length).starts_with('\r');
    start_ += std::min(length + 1, text.size());
    ++lineNumber_;
    return text.substr(0, length);
}

std::string LineReader::rest(std::size_t limit) {
    while (unread().size() <= limit && readMore()) {
    }
    if (unread().size() > limit) throwTooLarge(name_, limit);
    return std::move(buffer_.erase(0, std::exchange(start_, 0)));
}

}  // namespace wsdg
