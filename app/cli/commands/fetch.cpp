#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/command.h"
#include "cli/console.h"
#include "encoder/model_files.h"
#include "io/data_sets.h"
#include "io/table.h"

namespace wsdg::cli {
namespace {

class FetchCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"NAME", &names_,
                 "Data sets, or Hugging Face models as OWNER/NAME; with none, the sets are listed"},
                {"--json", &json_, "Print the list as JSON"}};
    }

    int run(const Job& job) override {
        if (names_.empty()) list();
        for (const std::string& name : names_) {
            if (findDataSet(name) == nullptr && name.find('/') == std::string::npos) {
                throw UsageError(
                    fmt::format("no data set is called {}; `wsdg fetch` lists them", inQuotes(name)));
            }
        }
        for (const std::string& name : names_) {
            if (const DataSet* set = findDataSet(name)) {
                fetchSet(*set, job);
            } else {
                print(fetchModel(name, job).folder.string() + "\n");
            }
        }
        return 0;
    }

private:
    void list() const {
        Table table{{{"Name"}, {"MB", 1}, {"Status"}, {"Content"}, {"Licence"}}};
        if (json_) table.columns.push_back({"Credit"});
        for (const DataSet& set : allDataSets()) {
            auto& row = table.rows.emplace_back(
                std::vector<Cell>{set.name, numberCell(static_cast<double>(set.size()) / 1e6),
                                  set.isPresent() ? "present" : "", set.description, set.licence});
            if (json_) row.emplace_back(set.credit);
        }
        json_ ? printJson({{"rows", toJson(table)}}) : print(toText(table));
    }

    static void fetchSet(const DataSet& set, const Job& job) {
        printMessage(fmt::format("{}. Licence: {}. Credit: {}.", set.title, set.licence, set.credit));
        if (!set.isPresent()) fetchDataSet(set, job);
        print(findData(set.folder()).value_or(dataFolder() / set.folder()).string() + "\n");
    }

    std::vector<std::string> names_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> fetchCommand() {
    return std::make_unique<FetchCommand>();
}

}  // namespace wsdg::cli
