#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// How dictionaries in any language write headwords, parts of speech and definitions.
namespace wsdg::align {

/// Composed (NFC), with single spaces: texts that look the same are the same.
std::string tidied(std::string_view text);

/// What entries are joined by: in lower case, without a homograph's number or marks of stress.
std::string headwordKey(std::string_view lemma);

/// "noun" for "n.", "NOUN" or "Substantiv", and so on.
std::optional<std::string_view> knownPos(std::string_view pos);
/// knownPos(), or else the text in lower case.
std::string posKey(std::string_view pos);

/// Without the "2." or "II.4.b)" that gives its place in the entry.
std::string_view withoutNumbering(std::string_view definition);

using Words = std::vector<std::string>;

/// The first `limit` words of a definition, in lower case.
Words definitionWords(std::string_view definition, std::size_t limit);

}  // namespace wsdg::align
