#include "experiment/configuration.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/notice.h"
#include "base/strings.h"
#include "experiment/setting_table.h"
#include "experiment/toml_settings.h"
#include "io/locations.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

Preset readPreset(const std::filesystem::path& path) {
    toml::table table = parseToml(readText(path, megabyte), path.string());
    Preset preset{path.stem().string(), table["description"].value_or("")};
    table.erase("description");
    applySettings(table, preset.settings);
    return preset;
}

}  // namespace

constexpr std::string_view defaultPreset = "static";

const std::vector<Preset>& allPresets() {
    static const std::vector<Preset> presets = [] {
        std::vector<Preset> found;
        for (const auto& file : std::filesystem::directory_iterator(resourcePath("presets"))) {
            if (file.path().extension() == ".toml") found.push_back(readPreset(file.path()));
        }
        std::ranges::sort(found, {}, [](const Preset& preset) {
            return std::pair(preset.name != defaultPreset, preset.name);
        });
        return found;
    }();
    return presets;
}

const Preset& findPreset(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Preset& preset : allPresets()) {
        if (preset.name == asciiLower(name)) return preset;
        names.push_back(preset.name);
    }
    throw UsageError(
        fmt::format("unknown preset {}; choose from {}", inQuotes(name), fmt::join(names, ", ")));
}

Configuration Configuration::fromPreset(std::string_view name) {
    const Preset& preset = findPreset(name);
    return {preset.name, preset.settings};
}

Configuration Configuration::fromToml(std::string_view toml, const std::string& name,
                                      std::string_view presetOverride) {
    toml::table table = parseToml(toml, name);
    Configuration configuration = fromPreset(presetOverride.empty() ? defaultPreset : presetOverride);
    if (const toml::node* preset = table.get("preset"); preset != nullptr && presetOverride.empty()) {
        blamingNode(*preset, [&] { configuration = fromPreset(scalarText(*preset)); });
    }
    table.erase("preset");
    applySettings(table, configuration.settings);
    return configuration;
}

void Configuration::assign(std::string_view assignment) {
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw UsageError(fmt::format("expected NAME=VALUE, not {}", inQuotes(assignment)));
    findSetting(trimmed(assignment.substr(0, equals))).set(settings, trimmed(assignment.substr(equals + 1)));
}

std::vector<std::string> Configuration::changes() const {
    std::vector<std::string> assignments;
    const Settings& original = findPreset(preset).settings;
    for (const Setting& setting : allSettings()) {
        const std::string value = setting.get(settings);
        if (value != setting.get(original)) assignments.push_back(setting.name + '=' + value);
    }
    return assignments;
}

void Configuration::noteIdleChanges() const {
    for (const Setting& setting : allSettings()) {
        if (!setting.applies(settings) && setting.get(settings) != setting.get(findPreset(preset).settings))
            giveNotice(setting.name + " has no effect under these settings");
    }
}

std::vector<std::string> Configuration::arguments() const {
    std::vector<std::string> words = {"--preset", preset};
    for (const std::string& change : changes()) words.insert(words.end(), {"--set", change});
    return words;
}

std::string Configuration::toToml() const {
    std::string text = fmt::format("preset = {}\n", tomlString(preset));
    for (const Setting& setting : allSettings()) {
        const bool isText = setting.type == SettingType::Choice || setting.type == SettingType::Text;
        text += fmt::format("{} = {}\n", setting.name,
                            isText ? tomlString(setting.get(settings)) : setting.get(settings));
    }
    return text;
}

}  // namespace wsdg
