#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "align/measures.h"
#include "cli/console.h"
#include "cli/label_options.h"

namespace wsdg::cli {
namespace {

class AlignEvaluate final : public Command {
public:
    std::vector<Option> options() override {
        return labels_.after(
            {{"GOLD", &gold_, "Labelled pairs", true},
             {"PREDICTED", &predicted_, "The same pairs with a system's labels, in any order", true},
             {"--json", &json_, "Print JSON"}});
    }

    int run(const Job& job) override {
        const align::PairList gold = labels_.read(gold_, job);
        const align::Confusion confusion =
            align::confusionOf(gold, labels_.read(predicted_, job), predicted_);
        json_ ? printJson(align::measuresAsJson(confusion))
              : print(fmt::format("{}\n{}\n{}", toText(align::measureTable(confusion)),
                                  toText(align::labelTable(confusion)),
                                  toText(align::confusionTable(confusion))));
        return 0;
    }

private:
    LabelOptions labels_;
    std::string gold_;
    std::string predicted_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> alignEvaluateCommand() {
    return std::make_unique<AlignEvaluate>();
}

}  // namespace wsdg::cli
