#include "cli/command.h"

namespace wsdg::cli {

// Each is defined in its own file in commands/.
std::unique_ptr<Command> evaluateCommand();

std::unique_ptr<Command> settingsCommand();

std::vector<CommandEntry> allCommands() {
    return {
        {"evaluate", "Score a fresh run, or a key file, on a labelled corpus", evaluateCommand},

        {"settings", "List the presets and every setting", settingsCommand},
    };
}

}  // namespace wsdg::cli
