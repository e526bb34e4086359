#pragma once

#include <filesystem>
#include <string_view>

namespace wsdg {

/// Throws an Error that names the file, what was tried, and errno's cause.
[[noreturn]] void throwFileError(const std::filesystem::path& path, std::string_view action);

/// An open file, closed with its owner.
class FileDescriptor {
public:
    /// `flags` are those of open(2).
    FileDescriptor(const std::filesystem::path& path, int flags);
    ~FileDescriptor();
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;

    int get() const { return descriptor_; }

private:
    int descriptor_;
};

/// Writes every byte. `path` is for the message.
void writeAll(const FileDescriptor& file, std::string_view bytes, const std::filesystem::path& path);

}  // namespace wsdg
