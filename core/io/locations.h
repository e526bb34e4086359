#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace wsdg {

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// A file that ships with the programs, given relative to resources/.
std::filesystem::path resourcePath(const std::filesystem::path& relative);

/// Where downloads and built vectors live. It may not exist yet.
std::filesystem::path cacheFolder();

/// Where what the user made is kept, apart from the cache. It may not exist yet.
std::filesystem::path userFolder();

}  // namespace wsdg
