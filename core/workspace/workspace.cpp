#include "workspace/workspace.h"

#include <array>
#include <fstream>

#include <fmt/format.h>

#include "base/error.h"
#include "io/locations.h"
#include "io/read_file.h"
#include "workspace/database.h"

namespace wsdg {
namespace {

constexpr int applicationId = 0x57534447;  // "WSDG"

/// False for a database that holds nothing yet. Throws if this program must leave the file alone.
bool hasSchema(SQLite::Database& database, const std::filesystem::path& path) {
    const auto number = [&](const char* sql) { return database.execAndGet(sql).getInt(); };
    if (number("PRAGMA application_id") != applicationId) {
        if (number("SELECT count(*) FROM sqlite_master") == 0) return false;
        throw Error(path.string(), "a database of another program, not a workspace");
    }
    if (const int found = number("PRAGMA user_version"); found > schemaVersion) {
        throw Error(path.string(), fmt::format("a workspace of version {}, and this program reads up to {}; "
                                               "update the program to open it",
                                               found, schemaVersion));
    }
    return true;
}

}  // namespace

std::filesystem::path Workspace::unnamedPath() {
    return userFolder() / "unnamed.wsdg";
}

bool Workspace::isWorkspaceFile(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) return false;
    // Closing a file drops the locks that SQLite holds on it in this process, so it is best not opened.
    if (path.extension() == ".wsdg") return true;
    std::array<char, 16> start{};
    std::ifstream(path, std::ios::binary).read(start.data(), start.size() - 1);
    return std::string_view(start.data()) == "SQLite format 3";
}

Workspace::Workspace(const std::filesystem::path& path) : path_(std::filesystem::absolute(path)) {
    bool isReady = false;
    if (std::filesystem::exists(path_)) {
        // SQLite would take a file of one byte for an empty database.
        if (!std::filesystem::is_regular_file(path_) || std::filesystem::file_size(path_) == 1) {
            throw Error(path_.string(), "not a workspace");
        }
        withDatabase(path_, Access::Read, [&](auto& database) { isReady = hasSchema(database, path_); });
    }
    if (isReady) return;
    std::error_code toldBySqlite;
    std::filesystem::create_directories(path_.parent_path(), toldBySqlite);
    withDatabase(path_, Access::Create, [&](SQLite::Database& database) {
        if (hasSchema(database, path_)) return;  // Another program was quicker.
        database.exec(readText(resourcePath("workspace.sql"), megabyte));
        database.exec(fmt::format("PRAGMA application_id = {}", applicationId));
        upgradeSchema(database);
    });
}

bool Workspace::isUnnamed() const {
    std::error_code isMissing;
    return std::filesystem::equivalent(path_, unnamedPath(), isMissing);
}

void Workspace::copyTo(const std::filesystem::path& target) const {
    if (std::filesystem::exists(target) && std::filesystem::equivalent(target, path_)) return;
    // SQLite's backup is one transaction on the target, so it also respects other programs' locks there.
    withDatabase(Workspace(target).path_, Access::Maintain,
                 [&](SQLite::Database& copy) { copy.backup(path_.c_str(), SQLite::Database::Load); });
}

std::vector<UserText> Workspace::texts() const {
    std::vector<UserText> texts;
    withDatabase(path_, Access::Read, [&](SQLite::Database& database) {
        Query query(database, "SELECT name, text FROM texts ORDER BY id DESC");
        while (query.nextRow()) texts.push_back({query.text(0), query.text(1)});
    });
    return texts;
}

void Workspace::saveText(const UserText& text) const {
    withDatabase(path_, Access::Write, [&](SQLite::Database& database) {
        Query(database, "REPLACE INTO texts (name, text) VALUES (?, ?)").run(text.name, text.text);
    });
}

void Workspace::removeText(const std::string& name) const {
    withDatabase(path_, Access::Write,
                 [&](auto& database) { Query(database, "DELETE FROM texts WHERE name = ?").run(name); });
}

Corrections Workspace::corrections(const std::string& textName, const WordNet& wordNet) const {
    Corrections corrections;
    withDatabase(path_, Access::Read, [&](SQLite::Database& database) {
        Query query(database,
                    "SELECT sentence, repetition, begin_byte, sense FROM corrections WHERE text_name = ?");
        for (query.with(textName); query.nextRow();) {
            for (const SenseId sense : sensesOfKeys(query.text(3), wordNet)) {
                corrections[{query.text(0), query.index(1), query.index(2)}] = sense;
            }
        }
    });
    return corrections;
}

void Workspace::correct(const std::string& textName, const WordPlace& place, std::optional<SenseId> sense,
                        const WordNet& wordNet) const {
    withDatabase(path_, Access::Write, [&](SQLite::Database& database) {
        Query(database,
              "DELETE FROM corrections WHERE (text_name, sentence, repetition, begin_byte) = (?, ?, ?, ?)")
            .run(textName, place.sentence(), place.repetition(), place.byte());
        if (!sense) return;
        Query(database, "INSERT INTO corrections VALUES (?, ?, ?, ?, ?)")
            .run(textName, place.sentence(), place.repetition(), place.byte(), wordNet.key(*sense));
    });
}

}  // namespace wsdg
