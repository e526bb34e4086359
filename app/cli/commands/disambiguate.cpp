#include <map>
#include <optional>
#include <utility>

#include <unistd.h>

#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "experiment/input_digests.h"
#include "formats/pipeline.h"
#include "formats/sharded_senses.h"
#include "io/fingerprint.h"

namespace wsdg::cli {
namespace {

const std::map<std::string, OutputFormat> outputFormats = {{"table", OutputFormat::Table},
                                                           {"jsonl", OutputFormat::JsonLines},
                                                           {"tsv", OutputFormat::Tsv},
                                                           {"key", OutputFormat::Key},
                                                           {"conllu", OutputFormat::Conllu}};
const std::map<std::string, InputFormat> inputFormats = {
    {"auto", InputFormat::Detect},     {"text", InputFormat::Text},     {"lines", InputFormat::Lines},
    {"jsonl", InputFormat::JsonLines}, {"conllu", InputFormat::Conllu}, {"xml", InputFormat::Xml}};

template <class Format>
std::vector<std::string> formatNames(const std::map<std::string, Format>& formats) {
    std::vector<std::string> names;
    for (const auto& [name, format] : formats) names.push_back(name);
    return names;
}

class Disambiguate final : public Command {
public:
    std::vector<Option> options() override {
        return engineOptions_.after({
            {"FILE", &files_,
             "Plain text, JSON Lines, CoNLL-U, unified XML, a folder of them, or - for standard input"},
            {"--text", &text_, "The text itself"},
            {"--format", &format_, "The output's format", false, formatNames(outputFormats)},
            {"--input-format", &inputFormat_, "The input's format; with lines, each line is a document",
             false, formatNames(inputFormats)},
            {"-o,--output", &output_, "Write to this file, not to standard output"},
            {"--shard", &shard_,
             "I/N, to play every Nth document from the Ith; `wsdg merge` joins the outputs"},
        });
    }

    int run(const Job& job) override {
        if (text_ == notGiven && files_.empty()) {
            if (::isatty(STDIN_FILENO) != 0)
                throw UsageError("give a FILE, or --text TEXT, or - to type the text");
            files_ = {"-"};
        }
        const Shard shard = shard_ == notGiven ? Shard() : Shard::parse(shard_);
        requireOwnName(output_, {engineOptions_.file()});
        CommandOutput output(output_, files_);
        const Configuration configuration = engineOptions_.configuration();
        configuration.noteIdleChanges();
        Resources resources;
        const Engine engine(resources, configuration.settings, job);
        const OutputFormat format = outputFormats.at(format_);
        if (shard_ != notGiven) part_.emplace(shard, format, partInputs(configuration, engine.wordNet()));

        // The header waits, so that input which is refused leaves no output.
        std::string header = outputHeader(format);
        const auto write = [&](std::string_view text) {
            if (!header.empty()) output.write(std::exchange(header, {}));
            output.write(text);
            if (part_) part_->add(text);
        };
        Pipeline pipeline(
            engine, resources.annotator(job), format, write, [&](const Error& error) { report(error); }, job);
        if (part_) pipeline.afterEachRecord([&] { part_->endDocument(); });
        readAll(pipeline, engine.wordNet(), job);
        if (badRecords_ > 0 && (part_ ? part_->documentsSeen() : pipeline.documentsDone()) == 0) return 1;
        write("");
        if (part_) output.write(part_->label(badRecords_ > 0));
        output.commit();
        return badRecords_ > 0 ? 1 : 0;
    }

private:
    PartInputs partInputs(const Configuration& configuration, const WordNet& wordNet) const {
        PartInputs inputs = commonPartInputs("disambiguate", format_, wordNet);
        inputs["the settings"] = fingerprint(configuration.toToml());
        addPartInputs(inputs, configuration.settings, inputDigests(configuration.settings));
        return inputs;
    }

    void report(const Error& error) {
        printMessage(error.what());
        ++badRecords_;
    }

    void readAll(Pipeline& pipeline, const WordNet& wordNet, const Job& job) {
        const auto add = [&](Record record) {
            if (!part_ || part_->takes(record)) pipeline.add(std::move(record));
        };
        const RecordSink sink{.onRecord = add,
                              .onBadRecord = [&](const Error& error) { report(error); },
                              .onWait = [&] { pipeline.flush(); }};
        if (text_ != notGiven) add(textRecord(text_, "text"));
        for (const std::string& file : files_)
            readInput(file, inputFormats.at(inputFormat_), wordNet, sink, job);
        pipeline.flush();
    }

    // No argument can hold this, and an empty text is still a text.
    static constexpr std::string_view notGiven{"\0", 1};

    EngineOptions engineOptions_;
    std::vector<std::string> files_;
    std::string text_{notGiven};
    std::string format_ = "table";
    std::string inputFormat_ = "auto";
    std::string output_;
    std::string shard_{notGiven};
    std::optional<SensesPart> part_;
    std::size_t badRecords_ = 0;
};

}  // namespace

std::unique_ptr<Command> disambiguateCommand() {
    return std::make_unique<Disambiguate>();
}

}  // namespace wsdg::cli
