#include "io/file_descriptor.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "base/error.h"

namespace wsdg {

void throwFileError(const std::filesystem::path& path, std::string_view action) {
    const std::string cause = std::generic_category().message(errno);
    throw Error(path.string(), fmt::format("can't {}: {}", action, cause));
}

FileDescriptor::FileDescriptor(const std::filesystem::path& path, int flags)
    : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) throwFileError(path, "open");
}

FileDescriptor::~FileDescriptor() {
    ::close(descriptor_);
}

void writeAll(const FileDescriptor& file, std::string_view bytes, const std::filesystem::path& path) {
    while (!bytes.empty()) {
        const auto count = ::write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) throwFileError(path, "write");
        if (count > 0) bytes.remove_prefix(count);
    }
}

}  // namespace wsdg
