#include "cli/command_output.h"

#include "base/error.h"
#include "base/strings.h"
#include "cli/console.h"
#include "corpus/corpus_files.h"

namespace wsdg::cli {

void requireOwnName(const std::string& output, const std::vector<std::string>& inputs) {
    std::error_code absent;
    const auto isOutput = [&](const std::filesystem::path& input) {
        return std::filesystem::is_regular_file(input, absent) &&
               std::filesystem::equivalent(input, output, absent);
    };
    for (const std::string& input : inputs) {
        if (isOutput(input) || (asciiLower(input).ends_with(".xml") && isOutput(goldKeyBeside(input))))
            throw UsageError(output, "this is an input too; give the output another name");
    }
}

CommandOutput::CommandOutput(const std::string& path, const std::vector<std::string>& inputs) {
    if (path.empty() || path == "-") return;
    requireOwnName(path, inputs);
    file_.emplace(path);
}

void CommandOutput::write(std::string_view text) {
    file_ ? file_->write(text) : print(text);
}

void CommandOutput::commit() {
    if (file_) file_->commit();
}

}  // namespace wsdg::cli
