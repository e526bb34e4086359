#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace SQLite {
class Database;
}

namespace wsdg {

/// Values by key, in one file that threads and processes share. Past its size limit, what has gone
/// unused for longest is dropped. A damaged value is missing, and a damaged file starts afresh.
class EncodingCache {
public:
    /// In the cache folder, with the limit that WSDG_ENCODINGS_MB gives, or 4 GB.
    static std::shared_ptr<EncodingCache> standard();

    EncodingCache(std::filesystem::path path, std::size_t limit);
    ~EncodingCache();

    std::optional<std::string> find(const std::string& key);
    void store(std::span<const std::pair<std::string, std::string>> keysAndValues);

private:
    void open();
    void withDatabase(const std::function<void()>& work);
    void trim();

    std::filesystem::path path_;
    std::size_t limit_;
    std::mutex mutex_;
    std::unique_ptr<SQLite::Database> database_;
};

}  // namespace wsdg
