#pragma once

#include <string_view>

namespace wsdg {

std::string_view programVersion();

}  // namespace wsdg
