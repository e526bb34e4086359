#include <algorithm>
#include <array>
#include <utility>

#include "base/error.h"
#include "cli/command.h"
#include "cli/console.h"
#include "experiment/check_up.h"
#include "io/table.h"

namespace wsdg::cli {
namespace {

class DoctorCommand final : public Command {
public:
    std::vector<Option> options() override { return {{"--json", &json_, "Print the findings as JSON"}}; }

    int run(const Job& /*job*/) override {
        constexpr std::array states = {"ok", "absent", "fault"};
        const std::vector<Finding> findings = checkUp();
        Table table{{{"Group"}, {"Name"}, {"State"}, {"Detail"}}};
        std::string lastGroup;
        for (const auto& [group, name, state, detail] : findings) {
            const bool isNew = std::exchange(lastGroup, group) != group;
            table.rows.push_back(
                {isNew || json_ ? group : "", name, states[static_cast<std::size_t>(state)], detail});
        }
        printRows(table, json_);
        const auto fault = std::ranges::find(findings, Finding::State::Fault, &Finding::state);
        if (fault != findings.end()) throw Error(fault->detail);
        return 0;
    }

private:
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> doctorCommand() {
    return std::make_unique<DoctorCommand>();
}

}  // namespace wsdg::cli
