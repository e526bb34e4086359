#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "wsd/settings.h"

namespace wsdg {

extern const std::string_view defaultPreset;

/// A named set of settings, from resources/presets/NAME.toml.
struct Preset {
    std::string name;
    std::string description;
    Settings settings;
};

/// The default comes first.
const std::vector<Preset>& allPresets();
/// Throws a UsageError that lists the presets.
const Preset& findPreset(std::string_view name);

/// Settings, and the preset that they started from.
struct Configuration {
    std::string preset;
    Settings settings;

    static Configuration fromPreset(std::string_view name = defaultPreset);
    /// TOML with an optional `preset` and any settings. `presetOverride` replaces its preset.
    static Configuration fromToml(std::string_view toml, const std::string& name,
                                  std::string_view presetOverride = {});

    /// Applies "NAME=VALUE".
    void assign(std::string_view assignment);
    /// "NAME=VALUE" for each setting that differs from the preset.
    std::vector<std::string> changes() const;
    /// Gives a notice for each change that the other settings leave without effect on a plain run.
    void noteIdleChanges() const;
    /// The arguments that give `wsdg` this configuration, unquoted.
    std::vector<std::string> arguments() const;
    /// Every setting, so that the text keeps its meaning if a preset changes.
    std::string toToml() const;
};

}  // namespace wsdg
