#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/job.h"

namespace wsdg::cli {

/// An option ("-o,--output") or, without dashes, a positional argument ("CORPUS").
struct Option {
    std::string names;
    std::variant<bool*, int*, std::string*, std::vector<std::string>*> value;
    std::string help;
    bool required = false;
    std::vector<std::string> choices;
};

/// A subcommand. Only the parser knows CLI11, which is slow to compile.
class Command {
public:
    virtual ~Command() = default;

    /// They point into this object, and are filled in before run().
    virtual std::vector<Option> options() = 0;
    /// Returns the exit status. An Error or UsageError that escapes is reported for it.
    virtual int run(const Job& job) = 0;
};

struct CommandEntry {
    std::string name;  ///< "evaluate", or "vectors build" for one of a family.
    std::string help;
    std::function<std::unique_ptr<Command>()> make;  ///< Empty for the family itself.
};

template <class Kind, auto... arguments>
std::unique_ptr<Command> makeCommand() {
    return std::make_unique<Kind>(arguments...);
}

/// In the order of the help page.
std::vector<CommandEntry> allCommands();

}  // namespace wsdg::cli
