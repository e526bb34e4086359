#include "formats/open_corpus.h"

namespace wsdg {

Corpus openCorpus(const std::filesystem::path& path, Resources& resources, const Job& job,
                  const OnBadRecord& onBadRecord) {
    const std::string file = (path.has_filename() ? path : path.parent_path()).filename().string();
    Corpus corpus{.name = file.substr(0, file.find('.', 1))};
    const auto add = [&](Record record) {
        job.report("Reading", corpus.documents.size());
        annotateRecord(record, resources.annotator(job), job);
        corpus.documents.push_back(std::move(record.document));
    };
    readInput(path, InputFormat::Detect, resources.wordNet(job), {add, onBadRecord}, job);
    return corpus;
}

}  // namespace wsdg
