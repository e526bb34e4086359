#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "experiment/run.h"

namespace wsdg {

/// An HTML page on one run, or on several runs on one corpus in comparison. The corpus needs gold senses.
std::string reportOn(std::span<const Run* const> runs, const WordNet& wordNet);

/// Writes what the file's extension asks for: .html (the report), or of one run .key or .txt (its key file),
/// .csv (its answers) or .toml (its settings).
void exportRuns(std::span<const Run* const> runs, const WordNet& wordNet, const std::filesystem::path& path);

}  // namespace wsdg
