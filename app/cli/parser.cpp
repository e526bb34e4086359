#include "cli/parser.h"

#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/version.h"

namespace wsdg::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
    CLI::Option* declared = std::visit(
        [&]<class Value>(Value* value) {
            if constexpr (std::is_same_v<Value, bool>) {
                return app.add_flag(option.names, *value, option.help);
            } else {
                return app.add_option(option.names, *value, option.help);
            }
        },
        option.value);
    declared->required(option.required);
    // Otherwise `--set a=1 FILE` would take the file as a second value.
    if (!declared->get_positional()) declared->allow_extra_args(false);
    if (!option.choices.empty()) declared->transform(CLI::IsMember(option.choices, CLI::ignore_case));
}

}  // namespace

Invocation parseCommandLine(int argc, char** argv) {
    CLI::App root("Word sense disambiguation as a game.", "wsdg");
    root.set_version_flag("--version", "wsdg " + std::string(programVersion()));
    root.require_subcommand(0, 1);

    Invocation invocation;
    std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
    for (const CommandEntry& entry : allCommands()) {
        const auto space = entry.name.find(' ');
        CLI::App* parent =
            space == std::string::npos ? &root : root.get_subcommand(entry.name.substr(0, space));
        CLI::App* app = parent->add_subcommand(entry.name.substr(space + 1), entry.help);
        if (!entry.make) {
            app->require_subcommand(1);
            continue;
        }
        commands.emplace_back(app, entry.make());
        for (const Option& option : commands.back().second->options()) declare(*app, option);
        app->add_option("--threads", invocation.threads, "How many threads to use; all cores by default")
            ->check(CLI::Range(1, 1024));
    }

    try {
        root.parse(argc, argv);
    } catch (const CLI::Success& request) {
        root.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + "; see --help");
    }
    for (auto& [app, command] : commands) {
        if (app->parsed()) invocation.command = std::move(command);
    }
    if (!invocation.command)
        throw UsageError("name a command, such as `wsdg disambiguate`; `wsdg --help` lists them");
    return invocation;
}

}  // namespace wsdg::cli
