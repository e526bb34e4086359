#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace wsdg {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// A whole file or pipe. One of more than `limit` bytes is refused.
std::string readBytes(const std::filesystem::path& path, std::size_t limit);

/// As readBytes(), for UTF-8 text, whose byte-order mark is dropped.
std::string readText(const std::filesystem::path& path, std::size_t limit);

/// Returns `bytes` without a byte-order mark, or throws an Error with the line at which they stop
/// being UTF-8 text.
std::string_view checkedText(std::string_view bytes, std::string_view name, std::size_t firstLine = 1);

/// The line, from 1, that holds the byte at `offset`.
std::size_t lineAt(std::string_view text, std::size_t offset);

[[noreturn]] void throwTooLarge(std::string_view name, std::size_t limit);

/// Visits each file in a zip or tar archive, or the content of a compressed file, in stored order.
/// `limit` bounds their unpacked size in all.
void readArchive(const std::filesystem::path& path, std::size_t limit,
                 const std::function<void(const std::string& name, std::string content)>& visit);

}  // namespace wsdg
