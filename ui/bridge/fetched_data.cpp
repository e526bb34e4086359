#include "bridge/fetched_data.h"

#include <optional>

#include <fmt/format.h>

#include "experiment/systems.h"
#include "io/data_sets.h"
#include "io/locations.h"

namespace wsdg::ui {
namespace {

std::string stampOfDataFiles() {
    const std::filesystem::path folder = dataFolder();
    std::string stamp = folder.string() + std::string(environment("WSDG_DATA").value_or(""));
    for (const DataSet& set : allDataSets()) {
        for (const DataFile& file : set.files) {
            std::error_code isMissing;
            const auto written = std::filesystem::last_write_time(folder / file.path, isMissing);
            stamp += fmt::format(" {}", written.time_since_epoch().count());
        }
    }
    return stamp;
}

FetchedData::Contents dataAtHand(const Job& job) {
    FetchedData::Contents contents;
    for (const DataSet& set : allDataSets()) {
        job.throwIfCancelled();
        contents.isPresent.push_back(set.isPresent());
        const auto file = set.corpus.empty() ? std::nullopt : findData(set.corpus);
        if (file) contents.corpusFiles.emplace_back(set.title, *file);
    }
    contents.corpora = availableCorpora();
    contents.hasPublishedKeys = !publishedKeyFiles().empty();
    return contents;
}

}  // namespace

FetchedData::FetchedData(Session& session) : checker_(session.jobs()) {
    contents_.isPresent.resize(allDataSets().size());
}

void FetchedData::check() {
    using Found = std::pair<std::string, std::optional<Contents>>;
    const auto look = [known = stamp_](const Job& job) {
        Found found(stampOfDataFiles(), std::nullopt);
        if (found.first != known) found.second = dataAtHand(job);
        return found;
    };
    checker_.run("Checking the data", look, [this](Found found) {
        if (!found.second) return;
        stamp_ = std::move(found.first);
        contents_ = std::move(*found.second);
        emit changed();
    });
}

}  // namespace wsdg::ui
