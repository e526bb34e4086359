#pragma once

#include <string>
#include <string_view>

namespace wsdg {

/// Appends `text` as a JSON string.
void appendJsonString(std::string& json, std::string_view text);

}  // namespace wsdg
