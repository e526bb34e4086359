#pragma once

#include <string>
#include <string_view>

#include "corpus/document.h"

namespace wsdg {

/// The `id` and `text` of one line of JSON Lines. `place` names the line, and is the id if it has none.
Document parseJsonRecord(std::string_view line, const std::string& place);

}  // namespace wsdg
