#include "io/output_file.h"

#include <cstdio>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

namespace wsdg {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    const auto status = fs::status(path_);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_.emplace(path_, O_WRONLY);
        return;
    }
    if (fs::exists(status)) path_ = fs::canonical(path_);  // Replace a link's target, not the link.
    const fs::path folder = fs::absolute(path_).parent_path();
    if (::access((fs::exists(status) ? path_ : folder).c_str(), W_OK) != 0) throwFileError(path_, "write");

    draft_ = folder / fmt::format(".wsdg-{:08x}.part", std::random_device()());
    file_.emplace(draft_, O_WRONLY | O_CREAT | O_EXCL);
    if (fs::exists(status)) fs::permissions(draft_, status.permissions());
}

OutputFile::~OutputFile() {
    if (!draft_.empty()) ::unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    writeAll(*file_, bytes, path_);
}

void OutputFile::commit() {
    if (draft_.empty()) return;
    if (::fsync(file_->get()) != 0 || std::rename(draft_.c_str(), path_.c_str()) != 0) {
        throwFileError(path_, "write");
    }
    draft_.clear();
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace wsdg
