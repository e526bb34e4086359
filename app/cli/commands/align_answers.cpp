#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "align/join.h"
#include "align/output.h"
#include "align/pair_file.h"
#include "base/error.h"
#include "cli/command.h"
#include "cli/command_output.h"
#include "cli/console.h"

namespace wsdg::cli {
namespace {

// What predict and link share.
class AlignAnswering : public Command {
protected:
    std::vector<Option> after(std::vector<Option> others) {
        others.push_back({"--format",
                          &format_,
                          "tsv, unless the output's extension names another",
                          false,
                          {"tsv", "csv", "json", "turtle", "ttl", "skos"}});
        others.push_back({"-o,--output", &output_, "A file in place of standard output"});
        others.push_back({"--links-only", &linksOnly_, "Leave out the pairs that are labelled none"});
        others.push_back({"--conllu", &conllu_,
                          "The definitions' tags and trees, for a model that was trained with them"});
        return others;
    }

    void answer(const align::Model& model, align::PairList pairs, std::vector<std::string> inputs,
                align::OutputForm asTsv, const Job& job) const {
        inputs.insert(inputs.end(), {model.name, conllu_});
        CommandOutput output(output_, inputs);
        const align::Task task = align::makeTask(pairs, job);
        align::Answers answers =
            align::answersOf(std::move(pairs), task, align::alignPairs(model, task, {conllu_}, job));
        if (linksOnly_) answers.keepLinks();
        const align::OutputForm form = align::outputForm(format_, output_);
        output.write(align::formatAnswers(answers, form == align::OutputForm::Tsv ? asTsv : form));
        output.commit();
    }

private:
    std::string format_;
    std::string output_;
    std::string conllu_;
    bool linksOnly_ = false;
};

class AlignPredict final : public AlignAnswering {
public:
    std::vector<Option> options() override {
        return after({{"MODEL", &model_, "From `wsdg align train`, or `neutral` for the shipped one", true},
                      {"PAIRS", &pairs_,
                       "The task's TSV or JSON, or a table with a header; labels are ignored", true}});
    }

    int run(const Job& job) override {
        const align::Model model = align::Model::open(model_);
        answer(model, align::readPairs(pairs_, align::LabelUse::Ignored), {pairs_},
               align::OutputForm::FiveColumns, job);
        return 0;
    }

private:
    std::string model_;
    std::string pairs_;
};

class AlignLink final : public AlignAnswering {
public:
    std::vector<Option> options() override {
        return after(
            {{"LEFT", &left_, "A table of lemma, POS and definition; OntoLex; or `wordnet`", true},
             {"RIGHT", &right_, "The other dictionary", true},
             {"--model", &model_, "From `wsdg align train`; otherwise the shipped, language-neutral one"},
             {"--preview", &previews_, "Only join the entries, and list those left unmatched"},
             {"--json", &json_, "Print the preview as JSON"}});
    }

    int run(const Job& job) override {
        if (json_ && !previews_) throw UsageError("--json is for --preview; for links, give --format json");
        const align::Model model = align::Model::open(model_);
        align::PairList pairs = align::openAndJoin(left_, right_, job);
        const Table unmatched = align::unmatchedEntries(pairs, job);
        if (previews_) {
            const Table summary = align::joinSummary(pairs);
            json_ ? printJson({{"pairs", pairs.rows.size()},
                               {"sides", toJson(summary)},
                               {"unmatched", toJson(unmatched)}})
                  : print(fmt::format("{}\n{} pairs of senses. Unmatched entries:\n{}", toText(summary),
                                      pairs.rows.size(), toText(unmatched)));
            return 0;
        }
        if (pairs.rows.empty())
            throw Error(fmt::format(
                "{} and {} share no lemma and part of speech; --preview lists their entries", left_, right_));
        if (!unmatched.rows.empty()) {
            printMessage(fmt::format("entries without a match: {}, such as {}; --preview lists them",
                                     unmatched.rows.size(), inQuotes(cellText(unmatched.rows[0][1], {}))));
        }
        answer(model, std::move(pairs), {left_, right_}, align::OutputForm::Tsv, job);
        return 0;
    }

private:
    std::string left_;
    std::string right_;
    std::string model_ = "neutral";
    bool previews_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> alignPredictCommand() {
    return std::make_unique<AlignPredict>();
}

std::unique_ptr<Command> alignLinkCommand() {
    return std::make_unique<AlignLink>();
}

}  // namespace wsdg::cli
