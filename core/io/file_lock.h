#pragma once

#include <filesystem>

#include "base/job.h"
#include "io/file_descriptor.h"

namespace wsdg {

/// Keeps other processes and threads from the work on `path`, until it is destroyed or its process
/// dies. Waiting for it can be cancelled.
class FileLock {
public:
    FileLock(const std::filesystem::path& path, const Job& job);

private:
    FileDescriptor file_;
};

}  // namespace wsdg
