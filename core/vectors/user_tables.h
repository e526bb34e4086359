#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "vectors/vector_table.h"

/// The tables to which the user has given names. They are listed under XDG_DATA_HOME.
namespace wsdg {

/// A vector file, and what is needed to read its keys.
struct UserTable {
    std::string name;
    std::filesystem::path path;
    std::filesystem::path keyMap;
    std::string description;

    /// Changes when either file does.
    std::string stamp() const;
};

/// By name.
std::vector<UserTable> userTables();
/// The table of that name, or else the file at that path, with DeConf's key map if one lies beside it.
std::optional<UserTable> findUserTable(const std::string& nameOrPath);
UserTable tableAtPath(const std::filesystem::path& path);

/// Throws a UsageError unless a new table can have this name.
void requireFreeName(const std::string& name);
/// Remembers where the files are; they aren't copied.
void addUserTable(UserTable table);
/// Keeps the vectors themselves.
void addUserTable(const std::string& name, const std::string& description, const KeyedRows& rows);
/// Whether removing the table would delete its vectors, and not only their name.
bool isBuiltHere(const std::string& name);
void removeUserTable(const std::string& name);

}  // namespace wsdg
