#include "io/locations.h"

#include <cstdlib>

#include "base/error.h"

namespace wsdg {

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

// Weak, because find_package(wsdg) gives other programs a definition of their own.
[[gnu::weak]] std::filesystem::path resourceFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/wsdg";
}

std::filesystem::path resourcePath(const std::filesystem::path& relative) {
    return resourceFolder() / relative;
}

std::filesystem::path cacheFolder() {
    if (const auto cache = environment("XDG_CACHE_HOME")) return std::filesystem::path(*cache) / "wsdg";
    if (const auto home = environment("HOME")) return std::filesystem::path(*home) / ".cache/wsdg";
    throw Error("there is no folder for the cache; set XDG_CACHE_HOME or HOME");
}

std::filesystem::path userFolder() {
    if (const auto data = environment("XDG_DATA_HOME")) return std::filesystem::path(*data) / "wsdg";
    if (const auto home = environment("HOME")) return std::filesystem::path(*home) / ".local/share/wsdg";
    throw Error("there is no folder for your work; set XDG_DATA_HOME or HOME");
}

}  // namespace wsdg
