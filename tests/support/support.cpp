#include "support/support.h"

#include <cstdlib>

#include "base/error.h"
#include "io/file_descriptor.h"
#include "io/output_file.h"
#include "io/read_file.h"

namespace wsdg::test {

const WordNet& wordNet() {
    static const WordNet shared;
    return shared;
}

SenseId sense(std::string_view key) {
    return wordNet().findSense(key).value();
}

std::filesystem::path fixture(const std::filesystem::path& relative) {
    return resourcePath("../fixtures" / relative).lexically_normal();
}

std::filesystem::path publicData(const std::filesystem::path& relative) {
    return environment("WSDG_DATA").value() / relative;
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
        return "no error";
    } catch (const Error& error) {
        return error.what();
    }
}

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "wsdg-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throwFileError(name, "create");
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view content) const {
    const auto path = path_ / name;
    std::filesystem::create_directories(path.parent_path());
    writeFile(path, content);
    return path;
}

std::string TempFolder::read(std::string_view name) const {
    return readBytes(path_ / name, 1024 * megabyte);
}

}  // namespace wsdg::test
