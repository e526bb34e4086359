#include "io/user_folder.h"

#include "base/error.h"
#include "io/locations.h"

namespace wsdg {

std::filesystem::path userFolder() {
    if (const auto data = environment("XDG_DATA_HOME")) return std::filesystem::path(*data) / "wsdg";
    if (const auto home = environment("HOME")) return std::filesystem::path(*home) / ".local/share/wsdg";
    throw Error("there is no folder for your work; set XDG_DATA_HOME or HOME");
}

}  // namespace wsdg
