#pragma once

#include <string>
#include <string_view>

namespace wsdg {

/// A whole page round `body`, which may run no script and fetch nothing. `title` and `credit` are text; the
/// footer gives the credit after the program's version.
std::string htmlDocument(std::string_view title, std::string_view style, std::string_view body,
                         std::string_view credit = {});

}  // namespace wsdg
