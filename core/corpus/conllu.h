#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "corpus/document.h"

namespace wsdg {

/// The most bytes of CoNLL-U in one document, or in one treebank.
inline constexpr std::size_t conlluLimit = std::size_t{256} << 20;

/// What Token::tag holds.
enum class ConlluTags : std::uint8_t { Universal, UniversalAndPenn };

/// One document's lines, which start at `firstLine` of the file that `name` names. Its text is its
/// sentences, one a line. It has no terms, and no id unless a comment gives one.
Document parseConllu(std::string_view conllu, std::string_view name, std::size_t firstLine = 1,
                     ConlluTags tags = ConlluTags::Universal);

/// The id, which may be empty, if the line is a `# newdoc` comment.
std::optional<std::string_view> newDocumentId(std::string_view line);

/// Whether a line is a word's, and so one of Document::tokens.
bool isConlluWord(std::string_view line);

/// A CoNLL-U file, compressed or not, as one document.
Document readTreebank(const std::filesystem::path& path, ConlluTags tags);

}  // namespace wsdg
