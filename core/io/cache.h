#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/job.h"
#include "io/locations.h"
#include "io/tensor_file.h"

namespace wsdg {

struct CacheEntry {
    std::string name;    ///< The file's stem. Entries that are used side by side need different names.
    std::string recipe;  ///< Everything that the content depends on, the code's own version included.
    bool verify = true;  ///< Whether each opening reads the whole file to check it.
    std::filesystem::path folder = cacheFolder();
};

/// Maps a cached file, calling `build` first if it is missing, damaged or made by another recipe.
/// Of several processes that start at once, one builds and the others wait.
TensorFile openCached(const CacheEntry& entry, const Job& job,
                      const std::function<void(TensorWriter&)>& build);

}  // namespace wsdg
