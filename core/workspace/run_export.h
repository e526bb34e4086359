#pragma once

#include <string>

#include "experiment/run.h"
#include "io/table.h"

namespace wsdg {

/// The answers as a key file. That of an oracle starts with a line that says so, which scorers skip.
std::string toKeyFile(const Run& run, const WordNet& wordNet);

/// One row for each instance.
Table answersTable(const Run& run, const WordNet& wordNet);

}  // namespace wsdg
