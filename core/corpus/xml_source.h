#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace wsdg {

/// Parsed XML that can say on which line something is wrong.
class XmlSource {
public:
    /// `text` must outlive this object.
    XmlSource(std::string_view text, std::string name);

    pugi::xml_node root() const { return document_.document_element(); }
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

private:
    std::string_view text_;
    std::string name_;
    pugi::xml_document document_;
};

}  // namespace wsdg
