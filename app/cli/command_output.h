#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/output_file.h"

namespace wsdg::cli {

/// Throws a UsageError if writing `output` would replace one of `inputs`, which need not all be files, or
/// the gold key beside a corpus among them.
void requireOwnName(const std::string& output, const std::vector<std::string>& inputs);

/// Where results go: the file that -o names, or else standard output.
class CommandOutput {
public:
    /// Throws a UsageError if the file is one of `inputs`.
    CommandOutput(const std::string& path, const std::vector<std::string>& inputs);

    void write(std::string_view text);
    /// Makes the file appear.
    void commit();

private:
    std::optional<OutputFile> file_;
};

}  // namespace wsdg::cli
