#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/console.h"
#include "encoder/model_files.h"
#include "experiment/configuration.h"
#include "io/data_sets.h"
#include "io/table.h"
#include "wsd/encoder_use.h"

namespace wsdg::cli {
namespace {

class FetchCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {
            {"NAME", &names_,
             "Data sets, presets for their models, or Hugging Face models as OWNER/NAME; with none, a list"},
            {"--json", &json_, "Print the list as JSON"}};
    }

    int run(const Job& job) override {
        if (names_.empty()) list();
        for (const std::string& name : names_) {
            if (findDataSet(name) == nullptr && !isPreset(name) && name.find('/') == std::string::npos) {
                throw UsageError(
                    fmt::format("no data set is called {}; `wsdg fetch` lists them", inQuotes(name)));
            }
        }
        for (const std::string& name : names_) {
            if (const DataSet* set = findDataSet(name)) {
                fetchSet(*set, job);
                continue;
            }
            const auto models =
                isPreset(name) ? modelsToDownload(findPreset(name).settings) : std::vector{name};
            for (const std::string& model : models) print(fetchModel(model, job).folder.string() + "\n");
        }
        return 0;
    }

private:
    static bool isPreset(const std::string& name) {
        return std::ranges::count(allPresets(), name, &Preset::name) > 0;
    }

    void list() const {
        Table table{{{"Name"}, {"MB", 1}, {"Status"}, {"Content"}, {"Licence"}}};
        for (const DataSet& set : allDataSets()) {
            table.rows.push_back({set.name, static_cast<double>(set.size()) / 1e6,
                                  set.isPresent() ? "present" : "", set.description, set.licence,
                                  set.credit});
        }
        for (const Preset& preset : allPresets()) {
            if (!usesEncoder(preset.settings) && !usesSenseEncoder(preset.settings)) continue;
            table.rows.push_back(
                {preset.name, Cell(), modelsToDownload(preset.settings).empty() ? "present" : "",
                 "The models of this preset", "As each model's Hugging Face page says", Cell()});
        }
        if (json_) table.columns.push_back({"Credit"});
        for (auto& row : table.rows) row.resize(table.columns.size());
        printRows(table, json_);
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
