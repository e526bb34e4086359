#include "input/input.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <unistd.h>

#include "base/strings.h"
#include "corpus/conllu.h"
#include "corpus/corpus_files.h"
#include "corpus/unified_xml.h"
#include "input/json_record.h"
#include "input/line_reader.h"
#include "io/file_descriptor.h"
#include "io/fingerprint.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

constexpr std::size_t lineLimit = 4 * documentLimit;  // JSON's escapes make a text longer.
constexpr std::size_t pipedXmlLimit = 256 * megabyte;

InputFormat detectFormat(const std::filesystem::path& path, LineReader& reader) {
    const std::string extension = asciiLower(path.extension().string());
    if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json")
        return InputFormat::JsonLines;
    if (extension == ".conllu" || extension == ".conll") return InputFormat::Conllu;
    if (extension == ".xml" || extension == ".zip") return InputFormat::Xml;

    const std::string_view line = reader.peek();
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); });
    };
    if (startsWithAny({"{\"", "{ \""})) return InputFormat::JsonLines;
    if (startsWithAny({"<?xml", "<corpus", "<contextfile"})) return InputFormat::Xml;
    const bool isRow = line.starts_with('1') && std::ranges::count(line, '\t') == 9;
    if (isRow ||
        startsWithAny({"# newdoc", "# newpar", "# sent_id", "# text =", "# generator =", "# global.columns"}))
        return InputFormat::Conllu;
    return InputFormat::Text;
}

// Hidden files and answer keys are no input.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator entry(folder, failure), end; entry != end;
         entry.increment(failure)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && !name.ends_with(".key") && !name.ends_with(".key.txt")) {
            files.push_back(entry->path());
        }
    }
    if (failure) throw Error(folder.string(), "can't list the folder: " + failure.message());
    if (files.empty()) throw Error(folder.string(), "the folder holds no files to read");
    std::ranges::sort(files);
    return files;
}

class InputReader {
public:
    InputReader(InputFormat format, const WordNet& wordNet, const RecordSink& sink, const Job& job)
        : format_(format), wordNet_(wordNet), sink_(sink), job_(job) {}

    void read(const std::filesystem::path& path) {
        attempt([&] {
            std::error_code unreadable;  // Opening it will say why.
            if (path == "-" || !std::filesystem::is_directory(path, unreadable)) return readFile(path);
            for (const auto& file : filesIn(path)) read(file);
        });
    }

private:
    void readFile(const std::filesystem::path& path) {
        std::optional<FileDescriptor> file;
        if (path != "-") file.emplace(path, O_RDONLY);
        LineReader reader(file ? file->get() : STDIN_FILENO, file ? path.string() : "stdin", job_, [&] {
            if (sink_.onWait) callSink(sink_.onWait);
        });
        switch (const InputFormat format =
                    format_ == InputFormat::Detect ? detectFormat(path, reader) : format_) {
            case InputFormat::Lines:
            case InputFormat::JsonLines:
                return readLines(reader, format);
            case InputFormat::Conllu:
                return readConllu(reader);
            case InputFormat::Xml:
                return readXml(path, reader);
            default:
                return deliver(textRecord(reader.rest(documentLimit), reader.name()));
        }
    }

    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const Error& error) {
            if (isInSink_) throw;
            callSink([&] { sink_.onBadRecord(error); });
        }
    }

    // A failure of the sink, such as a full disk, is no fault of the record's.
    void callSink(const std::function<void()>& call) {
        isInSink_ = true;
        call();
        isInSink_ = false;
    }

    void deliver(Record record) {
        callSink([&] { sink_.onRecord(std::move(record)); });
    }

    // Bytes that aren't text from the start are one fault, not one on every line.
    static void checkStart(LineReader& reader) {
        reader.peek();
        const std::string_view start = reader.unread().substr(0, 1024);
        if (start.find('\0') != std::string_view::npos) checkedText(start, reader.name());
    }

    void readLines(LineReader& reader, InputFormat format) {
        checkStart(reader);
        const std::string_view first = trimmed(reader.peek());
        if (format == InputFormat::JsonLines && (first == "[" || first == "{" || first.starts_with("[{")))
            throw Error(reader.name(),
                        "JSON Lines has one whole object on each line, with no list around them");
        while (const auto line = reader.next(lineLimit)) {
            attempt([&] {
                const std::string_view text = checkedText(*line, reader.name(), reader.lineNumber());
                if (trimmed(text).empty()) return;
                const std::string place = placeOf(reader.name(), reader.lineNumber());
                Document document = format == InputFormat::Lines
                                        ? Document{.id = place, .text = std::string(text)}
                                        : parseJsonRecord(text, place);
                if (document.text.size() > documentLimit) throwTooLarge(place, documentLimit);
                deliver({.format = format, .document = std::move(document)});
            });
        }
    }

    void readConllu(LineReader& reader) {
        checkStart(reader);
        std::string conllu;
        std::size_t firstLine = 1;
        std::size_t sentenceStart = 0;  // Comments before "# newdoc" belong to the new document.
        const auto finish = [&](std::size_t size) {
            Record record{.format = InputFormat::Conllu, .conllu = conllu.substr(0, size)};
            conllu.erase(0, size);
            const std::size_t line =
                std::exchange(firstLine, firstLine + std::ranges::count(record.conllu, '\n'));
            attempt([&] {
                record.document =
                    parseConllu(checkedText(record.conllu, reader.name(), line), reader.name(), line);
                if (record.document.id.empty())
                    record.document.id = line == 1 ? reader.name() : placeOf(reader.name(), line);
                deliver(std::move(record));
            });
        };
        while (auto line = reader.next(lineLimit)) {
            if (line->starts_with(byteOrderMark)) line->remove_prefix(byteOrderMark.size());
            const bool startsDocument = newDocumentId(*line).has_value() && sentenceStart > 0;
            conllu.append(*line) += '\n';
            if (startsDocument) finish(std::exchange(sentenceStart, 0));
            if (!line->starts_with('#') && (sentenceStart > 0 || !trimmed(*line).empty()))
                sentenceStart = conllu.size();
            if (conllu.size() > conlluLimit) throwTooLarge(placeOf(reader.name(), firstLine), conlluLimit);
        }
        if (!trimmed(conllu).empty()) finish(conllu.size());
    }

    void readXml(const std::filesystem::path& path, LineReader& reader) {
        Corpus corpus = path != "-" && std::filesystem::is_regular_file(path)
                            ? readCorpus(path, wordNet_, job_)
                            : parseUnifiedXml(checkedText(reader.rest(pipedXmlLimit), reader.name()),
                                              reader.name(), wordNet_, job_);
        for (Document& document : corpus.documents)
            deliver({.format = InputFormat::Xml, .document = std::move(document)});
    }

    InputFormat format_;
    const WordNet& wordNet_;
    const RecordSink& sink_;
    const Job& job_;
    bool isInSink_ = false;
};

}  // namespace

Record textRecord(std::string bytes, std::string id) {
    const std::size_t markSize = bytes.size() - checkedText(bytes, id).size();
    bytes.erase(0, markSize);
    return {.document = {.id = std::move(id), .text = std::move(bytes)}, .hadByteOrderMark = markSize > 0};
}

void annotateRecord(Record& record, const Annotator& annotator, const Job& job) {
    Document& document = record.document;
    if (record.format == InputFormat::Xml) return;
    if (record.format != InputFormat::Conllu)
        document = tokenise(std::move(document.text), std::move(document.id));
    annotator.complete(document, job);
}

std::string inputStamp(const std::filesystem::path& path) {
    if (!std::filesystem::is_directory(path)) return fileStamp(path);
    std::string stamps;
    for (const auto& file : filesIn(path)) stamps += fileStamp(file);
    return fingerprint(stamps);
}

void readInput(const std::filesystem::path& path, InputFormat format, const WordNet& wordNet,
               const RecordSink& sink, const Job& job) {
    InputReader(format, wordNet, sink, job).read(path);
}

}  // namespace wsdg
