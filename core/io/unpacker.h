#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "io/file_descriptor.h"

struct archive;

namespace wsdg {

/// Streams the files of a zip or tar archive, or the one content of any other file, compressed or not.
class Unpacker {
public:
    explicit Unpacker(const std::filesystem::path& path);

    /// Moves on to the next file, and returns its name.
    std::optional<std::string> nextFile();
    /// Whether it is a zip or tar archive. Known once nextFile() has been called.
    bool isArchive() const;
    /// Fills `buffer`, unless the current file ends first. Returns the number of bytes.
    std::size_t read(std::span<char> buffer);
    /// How much of the file on disk has been read.
    std::size_t packedPosition() const;

private:
    long checked(long status) const;

    std::string name_;
    FileDescriptor file_;
    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

}  // namespace wsdg
