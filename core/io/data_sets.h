#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"

namespace wsdg {

struct DataFile {
    std::string path;  ///< Inside the data folder: "wsd/ALL/ALL.data.xml".
    std::string url;
    std::size_t size = 0;
    std::string sha256;
};

/// Public data that users download under its own licence.
struct DataSet {
    std::string name;
    std::string title;
    std::string description;
    std::string licence;
    std::string credit;
    std::string corpus;  ///< Its file that is a sense-tagged corpus, if it has one.
    std::vector<DataFile> files;

    std::size_t size() const;
    /// The folder that holds its files, inside the data folder.
    std::filesystem::path folder() const { return std::filesystem::path(files.front().path).parent_path(); }
    /// Whether every file has been fetched, or WSDG_DATA stands in for the set.
    bool isPresent() const;
};

/// From resources/data-sets.json.
std::span<const DataSet> allDataSets();
/// In any letter case; null if there is no such set.
const DataSet* findDataSet(std::string_view name);

/// Where fetched sets are kept.
std::filesystem::path dataFolder();

/// A file or folder of public data, such as "semcor/semcor.zip": under WSDG_DATA if it is there, or else
/// among the fetched sets. A set with a file that is missing, or no longer has its SHA-256, counts as absent.
std::optional<std::filesystem::path> findData(const std::filesystem::path& relative);

/// Downloads the files of a set that are missing or damaged into dataFolder(). WSDG_MIRROR may give the
/// URL of a copy of that folder, to use in place of the sources.
void fetchDataSet(const DataSet& set, const Job& job = {});

}  // namespace wsdg
