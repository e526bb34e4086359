#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "align/training.h"
#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/label_options.h"
#include "io/output_file.h"

namespace wsdg::cli {
namespace {

class AlignTrain final : public Command {
public:
    std::vector<Option> options() override {
        return labels_.after({
            {"TRAIN", &files_, "Labelled pairs: the task's TSV or JSON, or a table with a header", true},
            {"--language", &language_, "A code such as en; mul for a model that serves any language", true},
            {"-o,--output", &output_, "The file for the model", true},
            {"--method",
             &method_,
             "How pairs are scored",
             false,
             {align::methodNames.begin(), align::methodNames.end()}},
            {"--encoder", &recipe_.encoders,
             "A Hugging Face model or folder, in place of the method's own; or none"},
            {"--from-scratch", &recipe_.fromScratch, "default, encoder: don't start from the shipped model"},
            {"--classifier",
             &classifier_,
             "paper: the classifier; best searches all",
             false,
             {"forest", "tree", "svm", "logistic", "best"}},
            {"--balance",
             &balancing_,
             "paper: repeatable; swap and upsample unless given",
             false,
             {"swap", "upsample", "undersample", "none"}},
            {"--all-features", &recipe_.usesAllFeatures,
             "paper: every feature, not the paper's choice for the language"},
            {"--vectors", &vectors_,
             "paper: a file of word vectors; otherwise they are trained on the definitions"},
            {"--stop-words", &stopWords_, "paper: a list; otherwise the definitions' commonest words"},
            {"--conllu", &conllu_, "paper: the definitions' tags and trees"},
            {"--epochs", &recipe_.epochs, "fine-tune: at most so many; 3 unless given"},
            {"--layers", &recipe_.layers, "fine-tune: how many top layers learn; 6 unless given"},
            {"--json", &json_, "Print JSON"},
        });
    }

    int run(const Job& job) override {
        completeRecipe();
        for (const auto& inputs :
             {files_, labels_.dictionaries(), std::vector{vectors_, stopWords_, conllu_}})
            requireOwnName(output_, inputs);
        std::vector<align::Task> tasks;
        for (const std::string& file : files_) tasks.push_back(align::makeTask(labels_.read(file, job), job));
        {
            const OutputFile canBeWritten(output_);
        }
        Table curve{{{"Epoch", 1}, {"Training loss", 3}, {"Loss", 3}, {"Accuracy", 3}, {"Matthews", 3}}};
        const bool isSlow = recipe_.method == align::Method::FineTune;
        const auto observer = [&](const align::CurvePoint& point) {
            curve.rows.push_back({point.epoch, point.trainingLoss ? Cell(*point.trainingLoss) : Cell(),
                                  point.loss, point.accuracy, point.matthews});
            if (!isSlow) return;
            printMessage(fmt::format("epoch {}: held-out loss {:.3f}, accuracy {:.3f}, Matthews {:.3f}",
                                     point.epoch, point.loss, point.accuracy, point.matthews));
        };
        const align::Training training =
            align::train(tasks, recipe_, job, isSlow || json_ ? observer : align::CurveObserver());
        training.model.save(output_);
        for (const std::string& feature : training.featuresOff) printMessage("off: " + feature);
        report(training, curve);
        return 0;
    }

private:
    void completeRecipe() {
        using align::Method;
        recipe_.language = align::languageCode(language_);
        recipe_.method =
            static_cast<Method>(std::ranges::find(align::methodNames, method_) - align::methodNames.begin());
        const bool hasPaperOptions = recipe_.usesAllFeatures || !balancing_.empty() ||
                                     !(classifier_ + vectors_ + stopWords_ + conllu_).empty();
        if (hasPaperOptions && recipe_.method != Method::Paper)
            throw UsageError(
                "--classifier, --balance, --all-features, --vectors, --stop-words and --conllu need --method "
                "paper");
        if (!recipe_.encoders.empty() && recipe_.method == Method::Default)
            throw UsageError("--encoder needs another --method");
        if (recipe_.epochs < 1 || recipe_.layers < 1)
            throw UsageError("--epochs and --layers must be 1 or more");
        if (!classifier_.empty()) recipe_.classifier = classifier_;
        if (!balancing_.empty()) recipe_.balancing = balancing_;
        recipe_.vectors = vectors_;
        recipe_.stopWords = stopWords_;
        recipe_.annotations.conllu = conllu_;
    }

    void report(const align::Training& training, const Table& curve) const {
        const align::LinkRule& rule = training.model.rule;
        if (json_) {
            nlohmann::ordered_json json = {{"held_out", align::measuresAsJson(training.heldOut)}};
            if (training.heldOutWithoutGame)
                json["held_out_without_game"] = align::measuresAsJson(*training.heldOutWithoutGame);
            json["game"] = {{"trust", rule.trust},
                            {"bias", rule.bias},
                            {"costs", rule.costs},
                            {"threshold", rule.threshold}};
            json["features"] = training.model.features;
            json["features_off"] = training.featuresOff;
            json["search"] = toJson(training.search);
            json["curve"] = toJson(curve);
            return printJson(json);
        }
        if (!training.search.rows.empty()) print(toText(training.search) + '\n');
        print(fmt::format("On {} pairs of held-out lemmas:\n{}", training.heldOut.total(),
                          toText(align::measureTable(training.heldOut))));
        if (training.heldOutWithoutGame)
            print(fmt::format("\nTwo-class F without the game: {:.3f}\n",
                              training.heldOutWithoutGame->twoClass().f1));
    }

    LabelOptions labels_;
    align::Recipe recipe_;
    std::vector<std::string> files_;
    std::vector<std::string> balancing_;
    std::string language_;
    std::string output_;
    std::string method_ = "default";
    std::string classifier_;
    std::string vectors_;
    std::string stopWords_;
    std::string conllu_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> alignTrainCommand() {
    return std::make_unique<AlignTrain>();
}

}  // namespace wsdg::cli
