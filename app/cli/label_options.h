#pragma once

#include <string>
#include <vector>

#include "align/dictionary.h"
#include "cli/command.h"

namespace wsdg::cli {

/// --left and --right, for the commands that read labelled pairs of definitions.
class LabelOptions {
public:
    /// `others`, followed by these.
    std::vector<Option> after(std::vector<Option> others);
    /// A file of pairs or, on the two dictionaries, SKOS links or a workspace's decisions.
    align::PairList read(const std::string& path, const Job& job) const;
    std::vector<std::string> dictionaries() const { return {left_, right_}; }

private:
    std::string left_;
    std::string right_;
};

}  // namespace wsdg::cli
