#include "encoder/encoding_cache.h"

#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/file_lock.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "io/read_file.h"

namespace wsdg {

std::shared_ptr<EncodingCache> EncodingCache::standard() {
    const std::string given = environment("WSDG_ENCODINGS_MB").value_or("4096");
    const auto megabytes = parseNumber<std::uint32_t>(given);
    if (!megabytes) throw Error("WSDG_ENCODINGS_MB", inQuotes(given) + " isn't a whole number of megabytes");
    return std::make_shared<EncodingCache>(cacheFolder() / "encodings.sqlite", *megabytes * megabyte);
}

EncodingCache::EncodingCache(std::filesystem::path path, std::size_t limit)
    : path_(std::move(path)), limit_(limit) {}

EncodingCache::~EncodingCache() = default;

void EncodingCache::open() {
    constexpr int patienceMs = 60'000;
    std::error_code reportedOnOpening;
    std::filesystem::create_directories(path_.parent_path(), reportedOnOpening);
    // SQLite doesn't wait for another process that is turning on the log.
    const FileLock lock(path_, {});
    auto database = std::make_unique<SQLite::Database>(
        path_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patienceMs);
    // Times of use have their own table, so that changing one doesn't rewrite a value.
    database->exec(R"(
        PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
        CREATE TABLE IF NOT EXISTS content (key TEXT PRIMARY KEY, checksum TEXT, value BLOB);
        CREATE TABLE IF NOT EXISTS usage (key TEXT PRIMARY KEY, time INTEGER) WITHOUT ROWID;
        CREATE INDEX IF NOT EXISTS usage_by_time ON usage (time))");
    database_ = std::move(database);
}

void EncodingCache::withDatabase(const std::function<void()>& work) {
    const std::scoped_lock lock(mutex_);
    for (bool isFresh = false;; isFresh = true) {
        try {
            if (!database_) open();
            work();
            return;
        } catch (const SQLite::Exception& error) {
            database_.reset();
            if (isFresh || (error.getErrorCode() != SQLITE_CORRUPT && error.getErrorCode() != SQLITE_NOTADB))
                throw Error(path_.string(),
                            fmt::format("{}; set XDG_CACHE_HOME to a folder with room", error.what()));
            std::error_code gone;
            for (const char* suffix : {"", "-wal", "-shm"})
                std::filesystem::remove(path_.string() + suffix, gone);
        }
    }
}

std::optional<std::string> EncodingCache::find(const std::string& key) {
    std::optional<std::string> value;
    withDatabase([&] {
        // Noting each use would make every read a write.
        SQLite::Statement query(*database_,
                                "SELECT checksum, value, time < unixepoch() - 3600 "
                                "FROM content JOIN usage USING (key) WHERE key = ?");
        query.bind(1, key);
        if (!query.executeStep()) return;
        value = query.getColumn(1).getString();
        if (fingerprint(*value) != query.getColumn(0).getString()) value.reset();
        if (query.getColumn(2).getInt() == 0) return;
        query.reset();
        SQLite::Statement touch(*database_, "UPDATE usage SET time = unixepoch() WHERE key = ?");
        touch.bind(1, key);
        touch.exec();
    });
    return value;
}

void EncodingCache::store(std::span<const std::pair<std::string, std::string>> keysAndValues) {
    withDatabase([&] {
        SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
        for (const auto& [key, value] : keysAndValues) {
            SQLite::Statement content(*database_, "REPLACE INTO content VALUES (?, ?, ?)");
            content.bind(1, key);
            content.bind(2, fingerprint(value));
            if (value.size() > std::min<std::size_t>(limit_, 512 * megabyte)) continue;
            content.bindNoCopy(3, value.data(), static_cast<int>(value.size()));
            content.exec();
            SQLite::Statement usage(*database_, "REPLACE INTO usage VALUES (?, unixepoch())");
            usage.bind(1, key);
            usage.exec();
        }
        trim();
        transaction.commit();
    });
}

void EncodingCache::trim() {
    const auto size = [&] {
        return database_
            ->execAndGet(
                "SELECT (page_count - freelist_count) * page_size "
                "FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
            .getInt64();
    };
    const std::string oldest = "WHERE key IN (SELECT key FROM usage ORDER BY time, key LIMIT 8)";
    while (std::cmp_greater(size(), limit_)) {
        database_->exec("DELETE FROM content " + oldest);
        if (database_->exec("DELETE FROM usage " + oldest) == 0) break;
    }
}

}  // namespace wsdg
