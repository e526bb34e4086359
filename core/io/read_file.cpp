#include "io/read_file.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include "base/error.h"
#include "io/file_descriptor.h"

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
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

void readArchive(const std::filesystem::path& path, std::size_t limit,
                 const std::function<void(const std::string&, std::string)>& visit) {
    const FileDescriptor file(path, O_RDONLY);
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    const auto checked = [&](auto status) {
        if (status >= 0) return status;
        const char* cause = archive_error_string(reader.get());
        throw Error(path.string(),
                    fmt::format("damaged archive: {}", cause != nullptr ? cause : "cut short"));
    };
    archive_read_support_filter_all(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_raw(reader.get());
    checked(archive_read_open_fd(reader.get(), file.get(), readSize));

    std::size_t left = limit;
    archive_entry* entry = nullptr;
    while (checked(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF) {
        if (archive_entry_filetype(entry) != AE_IFREG) continue;
        std::string content;
        const auto read = [&](char* buffer) {
            return checked(archive_read_data(reader.get(), buffer, readSize));
        };
        if (!readUpTo(left, content, read)) throwTooLarge(path.string(), limit);
        left -= content.size();
        const char* name = archive_entry_pathname(entry);
        visit(name != nullptr ? name : "", std::move(content));
    }
}

}  // namespace wsdg
