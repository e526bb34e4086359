#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/job.h"

namespace wsdg {

/// Reads a file or pipe as it arrives. Views last until the next call.
class LineReader {
public:
    /// `onWait` is called before the reader waits for more.
    LineReader(int descriptor, std::string name, Job job, std::function<void()> onWait);

    const std::string& name() const { return name_; }
    /// Of the line that next() gave last, from 1.
    std::size_t lineNumber() const { return lineNumber_; }

    /// What has arrived and is still to be read.
    std::string_view unread() const { return std::string_view(buffer_).substr(start_); }
    /// The first line that isn't blank, or its start if it is long. It stays unread.
    std::string_view peek();
    /// Without its LF, CRLF or CR. Throws on a line of more than `limit` bytes.
    std::optional<std::string_view> next(std::size_t limit);
    /// All that is left. Throws if that is more than `limit` bytes.
    std::string rest(std::size_t limit);

private:
    void waitForBytes() const;
    bool readMore();

    int descriptor_;
    std::string name_;
    Job job_;
    std::function<void()> onWait_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t lineNumber_ = 0;
    bool afterCarriageReturn_ = false;
    bool hasEnded_ = false;
};

}  // namespace wsdg
