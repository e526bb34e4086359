#include "cli/engine_options.h"

#include "io/read_file.h"

namespace wsdg::cli {

std::vector<Option> EngineOptions::after(std::vector<Option> others) {
    others.push_back({"--preset", &preset_, "The settings to start from; `wsdg settings` lists the presets"});
    others.push_back({"--config", &file_, "A TOML file of settings"});
    others.push_back({"--set", &assignments_, "NAME=VALUE, to change one setting; may be repeated"});
    return others;
}

Configuration EngineOptions::configuration(std::string_view preset) const {
    Configuration configuration = file_.empty()
                                      ? Configuration::fromPreset(preset_.empty() ? preset : preset_)
                                      : Configuration::fromToml(readText(file_, megabyte), file_, preset_);
    for (const std::string& assignment : assignments_) configuration.assign(assignment);
    return configuration;
}

std::vector<std::string> EngineOptions::assignments() const {
    const Configuration given = configuration();
    std::vector<std::string> all = file_.empty() ? std::vector<std::string>() : given.changes();
    if (!preset_.empty() || !file_.empty()) all.push_back("preset=" + given.preset);
    all.insert(all.end(), assignments_.begin(), assignments_.end());
    return all;
}

}  // namespace wsdg::cli
