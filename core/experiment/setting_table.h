#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wsd/settings.h"

namespace wsdg {

enum class SettingType { Flag, Integer, Real, Choice, Text };

/// One setting, as the command line, experiment files and the settings form all see it.
struct Setting {
    std::string name;
    std::string label;
    std::string group;
    std::string help;
    /// Whether it has any effect under these settings.
    std::function<bool(const Settings&)> applies = [](const Settings&) { return true; };

    SettingType type = SettingType::Text;
    double minimum = 0;
    double maximum = 0;
    std::vector<std::string> choices;  ///< For Text, only suggestions.

    /// Values travel as text; a flag is "true" or "false".
    std::function<std::string(const Settings&)> get;
    /// Throws a UsageError for a value of the wrong type or out of range.
    std::function<void(Settings&, std::string_view)> set;
};

/// Grouped, in the order in which to show them.
std::span<const Setting> allSettings();

/// Throws a UsageError that suggests the nearest name.
const Setting& findSetting(std::string_view name);

}  // namespace wsdg
