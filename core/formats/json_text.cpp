#include "formats/json_text.h"

#include <nlohmann/json.hpp>

namespace wsdg {

void appendJsonString(std::string& json, std::string_view text) {
    int unusual = 0;
#pragma omp simd reduction(| : unusual)
    for (const char c : text)
        unusual |= static_cast<int>(static_cast<signed char>(c) < ' ') | static_cast<int>(c == '"') |
                   static_cast<int>(c == '\\');
    if (unusual != 0) {
        json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    } else {
        ((json += '"') += text) += '"';
    }
}

}  // namespace wsdg
