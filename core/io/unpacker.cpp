#include "io/unpacker.h"

#include <clocale>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/format.h>

#include "base/error.h"

namespace wsdg {
namespace {

// libarchive refuses a name that the thread's locale can't spell.
int readHeaderInUtf8(archive* reader, archive_entry** entry) {
    static auto* const utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const before = ::uselocale(utf8);
    const int status = archive_read_next_header(reader, entry);
    ::uselocale(before);
    return status;
}

}  // namespace

Unpacker::Unpacker(const std::filesystem::path& path)
    : name_(path.string()), file_(path, O_RDONLY), reader_(archive_read_new(), archive_read_free) {
    constexpr std::size_t blockSize = 262144;
    if (is_regular_file(path) && is_empty(path)) throw Error(name_, "the file is empty");
    archive_read_support_filter_all(reader_.get());
    archive_read_support_format_zip(reader_.get());
    archive_read_support_format_tar(reader_.get());
    archive_read_support_format_raw(reader_.get());
    checked(archive_read_open_fd(reader_.get(), file_.get(), blockSize));
}

std::optional<std::string> Unpacker::nextFile() {
    constexpr int mostEntries = 100'000;
    archive_entry* entry = nullptr;
    while (checked(readHeaderInUtf8(reader_.get(), &entry)) != ARCHIVE_EOF) {
        if (archive_file_count(reader_.get()) > mostEntries)
            throw Error(name_, fmt::format("holds more than the limit of {} files", mostEntries));
        if (archive_entry_filetype(entry) != AE_IFREG) continue;
        const char* name = archive_entry_pathname(entry);
        return name != nullptr ? name : "";
    }
    return std::nullopt;
}

bool Unpacker::isArchive() const {
    return archive_format(reader_.get()) != ARCHIVE_FORMAT_RAW;
}

std::size_t Unpacker::read(std::span<char> buffer) {
    return checked(archive_read_data(reader_.get(), buffer.data(), buffer.size()));
}

std::size_t Unpacker::packedPosition() const {
    return archive_filter_bytes(reader_.get(), -1);
}

long Unpacker::checked(long status) const {
    if (status >= 0) return status;
    const char* cause = archive_error_string(reader_.get());
    throw Error(name_,
                fmt::format("damaged archive: {}; get a whole copy", cause != nullptr ? cause : "cut short"));
}

}  // namespace wsdg
