#include <map>
#include <optional>
#include <utility>

#include <unistd.h>

#include "cli/console.h"
#include "cli/engine_options.h"
#include "formats/pipeline.h"
#include "io/output_file.h"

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
        });
    }

    int run(const Job& job) override {
        if (text_ == notGiven && files_.empty()) {
            if (::isatty(STDIN_FILENO) != 0)
                throw UsageError("give a FILE, or --text TEXT, or - to type the text");
            files_ = {"-"};
        }
        refuseToReplaceInput();
        const Settings settings = engineOptions_.configuration().settings;
        std::optional<OutputFile> file;
        if (!output_.empty() && output_ != "-") file.emplace(output_);
        Resources resources;
        const Engine engine(resources, settings, job);

        // The header waits, so that input which is refused leaves no output.
        const OutputFormat format = outputFormats.at(format_);
        std::string header = outputHeader(format);
        const auto emit = [&](std::string_view text) { file ? file->write(text) : print(text); };
        const auto write = [&](std::string_view text) {
            if (!header.empty()) emit(std::exchange(header, {}));
            emit(text);
        };
        Pipeline pipeline(
            engine, resources.annotator(job), format, write, [&](const Error& error) { report(error); }, job);
        readAll(pipeline, engine.wordNet(), job);
        if (badRecords_ > 0 && pipeline.documentsDone() == 0) return 1;
        write("");
        if (file) file->commit();
        return badRecords_ > 0 ? 1 : 0;
    }

private:
    void refuseToReplaceInput() const {
        std::error_code absent;
        for (const std::string& file : files_) {
            if (std::filesystem::is_regular_file(file, absent) &&
                std::filesystem::equivalent(file, output_, absent))
                throw UsageError(output_, "this is an input too; give the output another name");
        }
    }

    void report(const Error& error) {
        printMessage(error.what());
        ++badRecords_;
    }

    void readAll(Pipeline& pipeline, const WordNet& wordNet, const Job& job) {
        const RecordSink sink{.onRecord = [&](Record record) { pipeline.add(std::move(record)); },
                              .onBadRecord = [&](const Error& error) { report(error); },
                              .onWait = [&] { pipeline.flush(); }};
        if (text_ != notGiven) pipeline.add(textRecord(text_, "text"));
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
    std::size_t badRecords_ = 0;
};

}  // namespace

std::unique_ptr<Command> disambiguateCommand() {
    return std::make_unique<Disambiguate>();
}

}  // namespace wsdg::cli
