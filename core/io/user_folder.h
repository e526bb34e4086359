#pragma once

#include <filesystem>

namespace wsdg {

/// Where what the user made is kept, apart from the cache: under XDG_DATA_HOME. It may not exist yet.
std::filesystem::path userFolder();

}  // namespace wsdg
