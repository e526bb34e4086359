#pragma once

#include <memory>

#include "cli/command.h"

namespace wsdg::cli {

struct Invocation {
    std::unique_ptr<Command> command;  ///< Empty if help or the version was asked for, and printed.
    int threads = availableThreads();
};

/// Throws a UsageError for a wrong command line.
Invocation parseCommandLine(int argc, char** argv);

}  // namespace wsdg::cli
