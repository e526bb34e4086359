#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "io/file_descriptor.h"

namespace wsdg {

/// A file that appears whole, on commit(), or not at all. A device or pipe is written directly.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// Unbuffered, so write large pieces.
    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path path_;
    std::filesystem::path draft_;  // Empty for a device, and once committed.
    std::optional<FileDescriptor> file_;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace wsdg
