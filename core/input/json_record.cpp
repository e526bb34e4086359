#include "input/json_record.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"

namespace wsdg {

Document parseJsonRecord(std::string_view line, const std::string& place) {
    nlohmann::json record;
    try {
        record = nlohmann::json::parse(line);
    } catch (const nlohmann::json::parse_error& error) {
        throw Error(place, fmt::format("not valid JSON, at byte {} of the line", error.byte));
    } catch (const nlohmann::json::out_of_range&) {
        throw Error(place, "a number is too large");
    }
    const auto text = record.find("text");
    if (text == record.end() || !text->is_string())
        throw Error(place, "expected an object with a string called \"text\"");

    Document document{.id = place, .text = std::move(text->get_ref<std::string&>())};
    if (const auto id = record.find("id"); id != record.end() && !id->is_null()) {
        if (id->is_structured()) throw Error(place, "\"id\" must be a string or a number");
        document.id = id->is_string() ? id->get<std::string>() : id->dump();
    }
    return document;
}

}  // namespace wsdg
