#pragma once

#include <string_view>

namespace wsdg {

/// Whether a lower-case English word says nothing of a text's subject.
bool isStopWord(std::string_view word);

}  // namespace wsdg
