#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wsdg::test {

struct ProgramResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the built `wsdg` to its end. `variables` are NAME=VALUE, added to the environment.
ProgramResult runWsdg(const std::vector<std::string>& arguments, std::string_view input = {},
                      const std::vector<std::string>& variables = {});

/// Expects that status, one line of message that holds `cause`, and no output.
void expectRefusal(const ProgramResult& result, int status, std::string_view cause);

}  // namespace wsdg::test
