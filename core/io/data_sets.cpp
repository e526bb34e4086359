#include "io/data_sets.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "io/download.h"
#include "io/locations.h"
#include "io/read_file.h"
#include "io/sha256.h"

namespace wsdg {
namespace {

std::vector<DataSet> readDataSets() {
    std::vector<DataSet> sets;
    for (const auto& entry : nlohmann::json::parse(readText(resourcePath("data-sets.json"), megabyte))) {
        DataSet& set = sets.emplace_back(DataSet{.name = entry.at("name"),
                                                 .title = entry.at("title"),
                                                 .description = entry.at("description"),
                                                 .licence = entry.at("licence"),
                                                 .credit = entry.at("credit"),
                                                 .corpus = entry.value("corpus", "")});
        for (const auto& file : entry.at("files")) {
            set.files.push_back({file.at("path"), file.at("url"), file.at("size"), file.at("sha256")});
        }
    }
    return sets;
}

std::optional<std::filesystem::path> standInFor(const std::filesystem::path& relative) {
    const auto folder = environment("WSDG_DATA");
    if (!folder || !std::filesystem::exists(*folder / relative)) return std::nullopt;
    return *folder / relative;
}

bool isFetched(const DataFile& file) {
    const auto path = dataFolder() / file.path;
    return std::filesystem::is_regular_file(path) && sha256OfFile(path) == file.sha256;
}

}  // namespace

std::size_t DataSet::size() const {
    std::size_t total = 0;
    for (const DataFile& file : files) total += file.size;
    return total;
}

bool DataSet::isPresent() const {
    return std::ranges::any_of(files,
                               [](const DataFile& file) { return standInFor(file.path).has_value(); }) ||
           std::ranges::all_of(files, isFetched);
}

std::span<const DataSet> allDataSets() {
    static const std::vector<DataSet> sets = readDataSets();
    return sets;
}

const DataSet* findDataSet(std::string_view name) {
    const auto sets = allDataSets();
    const auto found =
        std::ranges::find(sets, asciiLower(name), [](auto& set) { return asciiLower(set.name); });
    return found == sets.end() ? nullptr : &*found;
}

std::filesystem::path dataFolder() {
    return cacheFolder() / "data";
}

std::optional<std::filesystem::path> findData(const std::filesystem::path& relative) {
    if (auto standIn = standInFor(relative)) return standIn;
    const auto path = dataFolder() / relative;
    if (!std::filesystem::exists(path)) return std::nullopt;

    // A set's files are read together, as a corpus is with its key, so all of them must be sound.
    const std::string asFolder = relative / "";
    const auto isWanted = [&](const DataFile& file) {
        return file.path == relative || file.path.starts_with(asFolder);
    };
    const auto isHere = [](const DataFile& file) {
        return std::filesystem::exists(dataFolder() / file.path);
    };
    for (const DataSet& set : allDataSets()) {
        const bool isUsed =
            std::ranges::any_of(set.files, isWanted) && std::ranges::any_of(set.files, isHere);
        if (isUsed && !std::ranges::all_of(set.files, isFetched)) return std::nullopt;
    }
    return path;
}

void fetchDataSet(const DataSet& set, const Job& job) {
    const auto mirror = environment("WSDG_MIRROR");
    std::size_t done = 0;
    for (const DataFile& file : set.files) {
        const Job part{.stop = job.stop, .onProgress = [&](const Progress& progress) {
                           job.report("Downloading " + set.title, done + progress.done, set.size());
                       }};
        download(
            {.url = mirror ? *mirror + "/" + file.path : file.url, .sha256 = file.sha256, .size = file.size},
            dataFolder() / file.path, part);
        done += file.size;
    }
}

}  // namespace wsdg
