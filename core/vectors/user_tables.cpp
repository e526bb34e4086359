#include "vectors/user_tables.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "io/output_file.h"
#include "io/read_file.h"
#include "vectors/vector_file.h"

namespace wsdg {
namespace {

bool isTableName(std::string_view name) {
    const auto isAllowed = [](unsigned char c) {
        return c < 128 && (std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.');
    };
    return !name.empty() && name.size() <= 64 && name[0] != '.' && name[0] != '-' &&
           std::ranges::all_of(name, isAllowed);
}

std::filesystem::path tablesFolder() {
    return userFolder() / "vectors";
}

std::filesystem::path recordOf(const std::string& name) {
    return tablesFolder() / (name + ".json");
}

std::filesystem::path builtFileOf(const std::string& name) {
    return tablesFolder() / (name + ".built.bin");
}

bool isListedTable(const std::string& name) {
    return isTableName(name) && std::filesystem::exists(recordOf(name));
}

UserTable readRecord(const std::string& name) {
    try {
        const auto record = nlohmann::json::parse(readText(recordOf(name), megabyte));
        return {name, record.at("path").get<std::string>(), record.value("key_map", ""),
                record.value("description", "")};
    } catch (const nlohmann::json::exception&) {
        throw Error(recordOf(name).string(), fmt::format("is damaged; run `wsdg vectors remove {}`", name));
    }
}

}  // namespace

std::string UserTable::stamp() const {
    const auto file = fileHolding(path);
    if (file.empty())
        throw Error(path.string(), fmt::format("the file of the table {} is missing", inQuotes(name)));
    return fingerprint(fileStamp(file) + path.lexically_relative(file).string() +
                       (keyMap.empty() ? "" : fileStamp(keyMap)));
}

std::vector<UserTable> userTables() {
    std::vector<UserTable> tables;
    std::error_code noFolder;
    for (const auto& file : std::filesystem::directory_iterator(tablesFolder(), noFolder)) {
        if (file.path().extension() == ".json" && isTableName(file.path().stem().string()))
            tables.push_back(readRecord(file.path().stem()));
    }
    std::ranges::sort(tables, {}, &UserTable::name);
    return tables;
}

std::optional<UserTable> findUserTable(const std::string& nameOrPath) {
    if (isListedTable(nameOrPath)) return readRecord(nameOrPath);
    if (fileHolding(nameOrPath).empty()) return std::nullopt;
    return tableAtPath(nameOrPath);
}

UserTable tableAtPath(const std::filesystem::path& path) {
    UserTable table{path.string(), path};
    for (const char* name : {"sense_key_map.txt.bz2", "sense_key_map.txt"}) {
        const auto beside = fileHolding(path).parent_path() / name;
        if (std::filesystem::exists(beside)) table.keyMap = beside;
    }
    return table;
}

void requireFreeName(const std::string& name) {
    if (!isTableName(name))
        throw UsageError(inQuotes(name) +
                         " can't name a table; use up to 64 letters, digits, hyphens and dots");
    if (isListedTable(name))
        throw UsageError(
            fmt::format("there is a table called '{}' already; remove it, or choose another name", name));
}

void addUserTable(UserTable table) {
    requireFreeName(table.name);
    if (!table.keyMap.empty()) table.keyMap = std::filesystem::absolute(table.keyMap);
    const nlohmann::json record = {
        {"path", checkedText(std::filesystem::absolute(table.path).string(), "the file's name")},
        {"key_map", checkedText(table.keyMap.string(), "the key map's name")},
        {"description", table.description}};
    std::filesystem::create_directories(tablesFolder());
    writeFile(recordOf(table.name),
              record.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void addUserTable(const std::string& name, const std::string& description, const KeyedRows& rows) {
    requireFreeName(name);
    std::filesystem::create_directories(tablesFolder());
    saveVectorFile(builtFileOf(name), rows, {});
    addUserTable({name, builtFileOf(name), {}, description});
}

bool isBuiltHere(const std::string& name) {
    return std::filesystem::exists(builtFileOf(name));
}

void removeUserTable(const std::string& name) {
    if (!isListedTable(name))
        throw UsageError(fmt::format("you have added no table called {}", inQuotes(name)));
    std::filesystem::remove(recordOf(name));
    std::filesystem::remove(builtFileOf(name));
}

}  // namespace wsdg
