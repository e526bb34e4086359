#include "io/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "io/file_descriptor.h"

namespace wsdg {

MappedFile::MappedFile(const std::filesystem::path& path) {
    const FileDescriptor file(path, O_RDONLY);
    struct stat status{};
    if (::fstat(file.get(), &status) != 0) throwFileError(path, "read");
    size_ = status.st_size;
    if (size_ == 0) return;
    void* address = ::mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.get(), 0);
    if (address == MAP_FAILED) throwFileError(path, "read");
    data_.reset(static_cast<char*>(address), [size = size_](char* data) { ::munmap(data, size); });
}

}  // namespace wsdg
