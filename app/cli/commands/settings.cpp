#include <utility>

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/engine_options.h"
#include "experiment/setting_table.h"
#include "io/table.h"

namespace wsdg::cli {
namespace {

std::string allowedValues(const Setting& setting) {
    if (setting.type == SettingType::Integer || setting.type == SettingType::Real) {
        return fmt::format("{} to {}", setting.minimum, setting.maximum);
    }
    std::vector<std::string> values = setting.choices;
    if (setting.type == SettingType::Text) values.emplace_back("…");
    return fmt::format("{}", fmt::join(values, ", "));
}

std::string describe(const Configuration& configuration) {
    Table presets{{{"Preset"}, {"Description"}}};
    for (const Preset& preset : allPresets()) presets.rows.push_back({preset.name, preset.description});
    std::string text = toText(presets);
    std::string_view group;
    for (const Setting& setting : allSettings()) {
        if (std::exchange(group, setting.group) != setting.group)
            text += fmt::format("\n{}, under {}\n", group, configuration.preset);
        text += fmt::format("  {} = {}  ({})\n      {}\n", setting.name, setting.get(configuration.settings),
                            allowedValues(setting), setting.help);
    }
    return text;
}

class SettingsCommand final : public Command {
public:
    std::vector<Option> options() override {
        return engine_.after({{"--toml", &toml_, "Print a file for --config"}});
    }

    int run(const Job& /*job*/) override {
        print(toml_ ? engine_.configuration().toToml() : describe(engine_.configuration()));
        return 0;
    }

private:
    EngineOptions engine_;
    bool toml_ = false;
};

}  // namespace

std::unique_ptr<Command> settingsCommand() {
    return std::make_unique<SettingsCommand>();
}

}  // namespace wsdg::cli
