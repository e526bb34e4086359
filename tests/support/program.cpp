#include "support/program.h"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

#include "base/strings.h"
#include "support/support.h"

namespace wsdg::test {

ProgramResult runWsdg(const std::vector<std::string>& arguments, std::string_view input,
                      const std::vector<std::string>& variables) {
    const TempFolder folder;
    const auto word = [](const std::string& text) { return " '" + replaced(text, "'", "'\\''") + "'"; };
    std::string command = "env";
    for (const std::string& variable : variables) command += word(variable);
    command += word(std::filesystem::read_symlink("/proc/self/exe").replace_filename("wsdg"));
    for (const std::string& argument : arguments) command += word(argument);
    command += fmt::format(" <{} >{} 2>{}", word(folder.write("in", input)), word(folder / "out"),
                           word(folder / "err"));
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), folder.read("out"), folder.read("err")};
}

void expectRefusal(const ProgramResult& result, int status, std::string_view cause) {
    EXPECT_EQ(result.status, status) << result.err;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, testing::HasSubstr(std::string(cause)));
    EXPECT_EQ(lines(result.err).size(), 1U) << result.err;
}

}  // namespace wsdg::test
