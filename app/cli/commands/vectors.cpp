#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "experiment/sourced_corpus.h"
#include "experiment/vector_inspector.h"
#include "experiment/vector_making.h"
#include "formats/open_corpus.h"
#include "vectors/vector_file.h"

namespace wsdg::cli {
namespace {

constexpr const char* vectorsHelp = "A name from `wsdg vectors list`, or a file";

nlohmann::ordered_json coverageJson(const std::optional<Coverage>& coverage) {
    if (!coverage) return nullptr;
    return {{"covered", coverage->covered},
            {"total", coverage->total},
            {"percent_of_uses", coverage->percentOfUses}};
}

void printVectorInfo(Resources& resources, const std::string& name, const Settings& settings, bool asJson,
                     const Job& job) {
    const VectorInfo info = VectorInspector(resources, name, settings, job).info(job);
    if (!info.obstacle.empty()) printMessage(info.obstacle + " to `wsdg vectors add`");
    if (asJson) {
        return printJson({{"name", name},
                          {"count", info.count},
                          {"dimensions", info.dimensions},
                          {"words", coverageJson(info.words)},
                          {"senses", coverageJson(info.senses)}});
    }
    print(fmt::format("{} vectors of {} dimensions\n", info.count, info.dimensions));
    if (info.words) print(fmt::format("Covers {}\n", info.words->describe("words")));
    if (info.senses) print(fmt::format("Covers {}\n", info.senses->describe("senses")));
}

// What the commands of this family share.
class VectorsCommand : public Command {
protected:
    Option jsonOption() { return {"--json", &json, "Print the figures as JSON"}; }
    Settings settings() const { return engine.configuration().settings; }

    Resources resources;
    EngineOptions engine;
    std::string name;
    bool json = false;
};

class ListVectors final : public VectorsCommand {
    std::vector<Option> options() override { return {jsonOption()}; }
    int run(const Job& /*job*/) override {
        printRows(vectorsTable(), json);
        return 0;
    }
};

class AddVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return {
            {"NAME", &name, "What to call the table in settings", true},
            {"FILE", &file_, "word2vec text or binary, GloVe or .npz; it may be compressed", true},
            {"--key-map", &keyMap_, "A file with a key of the table, and its WordNet senses, on each line"},
            jsonOption()};
    }
    int run(const Job& job) override {
        addVectorFile(resources, {name, file_, keyMap_}, job);
        printVectorInfo(resources, name, {}, json, job);
        return 0;
    }

    std::string file_;
    std::string keyMap_;
};

class RemoveVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return {{"NAME", &name, "A table that you added or built", true}};
    }
    int run(const Job& /*job*/) override {
        removeUserTable(name);
        return 0;
    }
};

class BuildVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return engine.after(
            {{"METHOD", &recipe_.method, "A name from `wsdg vectors list`", true},
             {"--name", &recipe_.name, "Keep the result as a table of your own; the next four need this"},
             {"--corpus", &recipe_.corpora, "Text to learn from, besides the glosses; may be repeated"},
             {"--lexicon", &lexicon_, "What to retrofit to: a word and then its neighbours on each line"},
             {"--dimensions", &dimensions_, "The length of the vectors; 128 by default"},
             {"--epochs", &recipe_.options.epochs, "How often word2vec reads the text; 10 by default"},
             jsonOption()});
    }
    int run(const Job& job) override {
        recipe_.lexicon = lexicon_;
        recipe_.options.dimensions = dimensions_;
        if (!recipe_.name.empty()) {
            buildWordTable(resources, recipe_, settings(), job);
        } else if (!recipe_.corpora.empty() || !lexicon_.empty() || recipe_.options != TrainingOptions()) {
            throw UsageError("a table of your own needs a name; give --name");
        }
        printVectorInfo(resources, recipe_.name.empty() ? recipe_.method : recipe_.name, settings(), json,
                        job);
        return 0;
    }

    WordRecipe recipe_;
    std::string lexicon_;
    int dimensions_ = static_cast<int>(TrainingOptions().dimensions);
};

class DescribeVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return engine.after({{"VECTORS", &name, vectorsHelp, true}, jsonOption()});
    }
    int run(const Job& job) override {
        printVectorInfo(resources, name, settings(), json, job);
        return 0;
    }
};

class NearestVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return engine.after(
            {{"VECTORS", &name, vectorsHelp, true},
             {"QUERY", &query_, "A word, a sense key, or a sense's name such as bank.n.02", true},
             {"-n,--count", &count_, "How many neighbours; 10 by default"},
             jsonOption()});
    }
    int run(const Job& job) override {
        if (count_ < 1) throw UsageError("--count must be at least 1");
        printRows(VectorInspector(resources, name, settings(), job).nearest(query_, count_, job), json);
        return 0;
    }

    std::string query_;
    int count_ = 10;
};

class ExportVectors final : public VectorsCommand {
    std::vector<Option> options() override {
        return engine.after(
            {{"VECTORS", &name, vectorsHelp},
             {"-o,--output", &output_,
              "Ends in .npz, or in .bin for word2vec binary; any other is word2vec text", true},
             {"--corpus", &corpus_,
              "Write this corpus's tokens as .npz, with their VECTORS if those are named"},
             {"--games", &games_, "Write the A, Z and evidence of the corpus's games instead"}});
    }
    int run(const Job& job) override {
        if (corpus_.empty() && (name.empty() || games_))
            throw UsageError(games_ ? "--games needs --corpus"
                                    : "name the vectors to export, or give --corpus");
        if (games_ && !name.empty()) throw UsageError("with --games, choose the vectors by --set");
        requireOwnName(output_, {name, corpus_, engine.file()});
        if (corpus_.empty()) {
            saveVectorFile(output_, VectorInspector(resources, name, settings(), job).rows(job), job);
        } else if (std::filesystem::exists(corpus_)) {
            exportCorpus(openCorpus(corpus_, resources, job), job);
        } else {
            exportCorpus(*resolveCorpus(corpus_, resources.wordNet(job), job), job);
        }
        return 0;
    }

    void exportCorpus(const Corpus& corpus, const Job& job) {
        Settings chosen = settings();
        if (games_) return exportGames(resources, corpus, chosen, output_, job);
        chosen.wordVectors = name;
        exportTokens(resources, corpus, chosen, !name.empty(), output_, job);
    }

    std::string output_;
    std::string corpus_;
    bool games_ = false;
};

}  // namespace

std::vector<CommandEntry> vectorsCommands() {
    return {
        {"vectors list", "List the word and sense vectors that have names", makeCommand<ListVectors>},
        {"vectors add", "Give a name to a vector file", makeCommand<AddVectors>},
        {"vectors remove", "Forget a table of your own", makeCommand<RemoveVectors>},
        {"vectors build", "Build a table from WordNet and any text", makeCommand<BuildVectors>},
        {"vectors info", "Show a table's size, and how much of WordNet it covers",
         makeCommand<DescribeVectors>},
        {"vectors nearest", "Show the neighbours of a word or sense", makeCommand<NearestVectors>},
        {"vectors export", "Write a table, a corpus's tokens, or its games' matrices",
         makeCommand<ExportVectors>},
    };
}

}  // namespace wsdg::cli
