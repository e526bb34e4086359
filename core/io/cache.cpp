#include "io/cache.h"

#include <optional>
#include <system_error>

#include "base/error.h"
#include "io/file_lock.h"

namespace wsdg {
namespace {

std::optional<TensorFile> openIfCurrent(const std::filesystem::path& path, const CacheEntry& entry) {
    try {
        TensorFile file(path);
        if (file.metadata("recipe") == entry.recipe && (!entry.verify || file.isIntact())) return file;
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

TensorFile openCached(const CacheEntry& entry, const Job& job,
                      const std::function<void(TensorWriter&)>& build) {
    const auto path = entry.folder / (entry.name + ".safetensors");
    if (auto file = openIfCurrent(path, entry)) return *file;

    std::error_code failure;
    std::filesystem::create_directories(entry.folder, failure);
    if (failure) {
        throw Error(entry.folder.string(),
                    "can't make the cache folder (" + failure.message() + "); set XDG_CACHE_HOME to another");
    }
    const FileLock lock(path, job);
    if (auto file = openIfCurrent(path, entry)) return *file;

    TensorWriter writer;
    build(writer);
    writer.setMetadata("recipe", entry.recipe);
    writer.save(path);
    return TensorFile(path);
}

}  // namespace wsdg
