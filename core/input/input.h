#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "annotate/annotator.h"
#include "base/error.h"
#include "base/job.h"
#include "corpus/document.h"

namespace wsdg {

enum class InputFormat : std::uint8_t { Detect, Text, Lines, JsonLines, Conllu, Xml };

/// One document as it was read.
struct Record {
    InputFormat format = InputFormat::Text;
    Document document;
    std::string conllu;             ///< Its own lines, if it came as CoNLL-U.
    bool hadByteOrderMark = false;  ///< Which isn't in the document's text, but counts in offsets.
};

/// Throws unless `bytes` are UTF-8 text.
Record textRecord(std::string bytes, std::string id);

/// Adds whatever the record's format doesn't give: tokens, tags, lemmas and terms.
void annotateRecord(Record& record, const Annotator& annotator, const Job& job);

/// Told of a record or a file that can't be read. The others still are.
using OnBadRecord = std::function<void(const Error&)>;

struct RecordSink {
    std::function<void(Record)> onRecord;
    OnBadRecord onBadRecord;
    std::function<void()> onWait;  ///< Called when the input stalls.
};

/// Hands over each document of a file, of standard input ("-"), or of a folder and those inside it,
/// as soon as it has been read. A format is detected from the file's name, or else from its first line.
/// What the sink throws passes through.
void readInput(const std::filesystem::path& path, InputFormat format, const WordNet& wordNet,
               const RecordSink& sink, const Job& job);

/// Changes when a file, or any that readInput() would read in a folder, does.
std::string inputStamp(const std::filesystem::path& path);

}  // namespace wsdg
