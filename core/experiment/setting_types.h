#pragma once

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "experiment/setting_table.h"

/// Each of these completes a described Setting by tying it to a field of Settings.
namespace wsdg::setting {

[[noreturn]] inline void reject(std::string_view name, std::string_view wanted, std::string_view value) {
    throw UsageError(fmt::format("the setting '{}' takes {}, not {}", name, wanted, inQuotes(value)));
}

template <class Number>
Setting number(Number Settings::* field, double minimum, double maximum, Setting setting) {
    setting.type = std::is_integral_v<Number> ? SettingType::Integer : SettingType::Real;
    setting.minimum = minimum;
    setting.maximum = maximum;
    setting.get = [field](const Settings& settings) { return fmt::to_string(settings.*field); };
    setting.set = [=, name = setting.name](Settings& settings, std::string_view text) {
        const auto value = parseNumber<Number>(text);
        const bool isInRange = value && *value >= minimum && *value <= maximum;
        if (!isInRange) {
            reject(name,
                   fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "",
                               minimum, maximum),
                   text);
        }
        settings.*field = *value;
    };
    return setting;
}

/// `names` are in the order of the enumeration.
template <class Enum>
Setting choice(Enum Settings::* field, const std::vector<std::string>& names, Setting setting) {
    setting.type = std::is_same_v<Enum, bool> ? SettingType::Flag : SettingType::Choice;
    setting.choices = names;
    setting.get = [=](const Settings& settings) {
        return names.at(static_cast<std::size_t>(settings.*field));
    };
    setting.set = [=, name = setting.name](Settings& settings, std::string_view text) {
        const auto found = std::ranges::find(names, replaced(asciiLower(text), "_", "-"));
        if (found == names.end()) reject(name, fmt::format("one of {}", fmt::join(names, ", ")), text);
        settings.*field = static_cast<Enum>(found - names.begin());
    };
    return setting;
}

inline Setting flag(bool Settings::* field, Setting setting) {
    return choice(field, {"false", "true"}, std::move(setting));
}

inline Setting text(std::string Settings::* field, std::vector<std::string> suggestions, Setting setting) {
    setting.choices = std::move(suggestions);
    setting.get = [field](const Settings& settings) { return settings.*field; };
    setting.set = [field](Settings& settings, std::string_view value) { settings.*field = value; };
    return setting;
}

}  // namespace wsdg::setting
