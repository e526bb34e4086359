#include "formats/open_corpus.h"

#include <algorithm>
#include <vector>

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
    std::vector<Error> errors;
    const auto keep = [&](const Error& error) {
        if (!onBadRecord) throw Error(error);
        errors.push_back(error);
    };
    readInput(path, InputFormat::Detect, resources.wordNet(job), {add, keep}, job);
    if (corpus.documents.empty() && !errors.empty()) throw Error(errors.front());
    std::ranges::for_each(errors, onBadRecord);
    return corpus;
}

}  // namespace wsdg
