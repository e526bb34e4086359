#include "corpus/xml_source.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/read_file.h"

namespace wsdg {

XmlSource::XmlSource(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {
    const auto result =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw Error(placeOf(name_, lineAt(text, result.offset)),
                    "broken XML: " + asciiLower(result.description()));
    }
    // The parser takes a second root, which would be ignored silently.
    if (root().next_sibling())
        fail(root().next_sibling(), "broken XML: there is more after the root element");
}

void XmlSource::fail(pugi::xml_node node, std::string_view cause) const {
    throw Error(placeOf(name_, lineAt(text_, node.offset_debug())), cause);
}

}  // namespace wsdg
