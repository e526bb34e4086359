#include "io/read_file.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include <fcntl.h>
#include <fmt/format.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include "base/error.h"
#include "io/file_descriptor.h"
#include "io/unpacker.h"

namespace wsdg {
namespace {

constexpr std::size_t readSize = 65536;

// Appends what `read` gives until it gives nothing; false if that passes the limit.
template <class Read>
bool readUpTo(std::size_t limit, std::string& content, Read read) {
    std::array<char, readSize> buffer;
    while (const std::size_t count = read(buffer.data())) {
        content.append(buffer.data(), count);
        if (content.size() > limit) return false;
    }
    return true;
}

}  // namespace

void throwTooLarge(std::string_view name, std::size_t limit) {
    throw Error(name, fmt::format("larger than the limit of {} MB", limit / megabyte));
}

std::string readBytes(const std::filesystem::path& path, std::size_t limit) {
    const FileDescriptor file(path, O_RDONLY);
    std::string content;
    if (std::filesystem::is_regular_file(path)) {
        const auto size = std::filesystem::file_size(path);
        if (size > limit) throwTooLarge(path.string(), limit);
        content.reserve(size);
    }
    const bool fits = readUpTo(limit, content, [&](char* buffer) {
        const auto count = ::read(file.get(), buffer, readSize);
        if (count < 0) throwFileError(path, "read");
        return count;
    });
    if (!fits) throwTooLarge(path.string(), limit);
    return content;
}

std::string readText(const std::filesystem::path& path, std::size_t limit) {
    std::string content = readBytes(path, limit);
    content.erase(0, content.size() - checkedText(content, path.string()).size());
    return content;
}

std::string_view checkedText(std::string_view bytes, std::string_view name, std::size_t firstLine) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(bytes.data());
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t start = at;
        UChar32 character = 0;
        U8_NEXT(units, at, bytes.size(), character);
        if (character > 0) continue;
        throw Error(
            placeOf(name, firstLine - 1 + lineAt(bytes, start)),
            fmt::format("not UTF-8 text (byte 0x{:02X}); if it is text, save it as UTF-8", units[start]));
    }
    if (bytes.starts_with(byteOrderMark)) bytes.remove_prefix(byteOrderMark.size());
    return bytes;
}

std::size_t lineAt(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) ++line;
    }
    return line;
}

void readArchive(const std::filesystem::path& path, std::size_t limit,
                 const std::function<void(const std::string&, std::string)>& visit) {
    Unpacker input(path);
    std::size_t left = limit;
    while (const auto name = input.nextFile()) {
        std::string content;
        if (!readUpTo(left, content, [&](char* buffer) { return input.read({buffer, readSize}); }))
            throwTooLarge(path.string(), limit);
        left -= content.size();
        visit(*name, std::move(content));
    }
}

}  // namespace wsdg
