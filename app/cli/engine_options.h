#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "experiment/configuration.h"

namespace wsdg::cli {

/// --preset, --config and --set, for every command that plays games.
class EngineOptions {
public:
    /// `others`, followed by these.
    std::vector<Option> after(std::vector<Option> others);
    /// `preset` holds unless the user names one.
    Configuration configuration(std::string_view preset = defaultPreset) const;
    /// What the user asked for, as "NAME=VALUE" and "preset=NAME", to go on top of other settings.
    std::vector<std::string> assignments() const;
    /// What --config names, if anything.
    const std::string& file() const { return file_; }

private:
    std::string preset_;
    std::string file_;
    std::vector<std::string> assignments_;
};

}  // namespace wsdg::cli
