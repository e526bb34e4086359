#include "corpus/conllu.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/read_file.h"

namespace wsdg {
namespace {

enum ConlluField : std::uint8_t { Id, Form, Lemma, Upos, Xpos, Feats, Head, Deprel, Deps, Misc, FieldCount };

// The value of "# key = value".
std::optional<std::string_view> commentValue(std::string_view line, std::string_view key) {
    if (!line.starts_with('#')) return std::nullopt;
    const std::size_t equals = line.find('=');
    if (trimmed(line.substr(1, equals - 1)) != key) return std::nullopt;
    return equals == line.npos ? "" : trimmed(line.substr(equals + 1));
}

class ConlluParser {
public:
    ConlluParser(std::string_view name, std::size_t firstLine, ConlluTags tags)
        : name_(name), line_(firstLine - 1), tags_(tags) {}

    Document parse(std::string_view conllu) && {
        for (const std::string_view line : lines(conllu)) {
            ++line_;
            if (trimmed(line).empty()) {
                endSentence();
            } else if (line.starts_with('#')) {
                if (const auto id = newDocumentId(line)) document_.id = *id;
                if (const auto text = commentValue(line, "text")) statedText_ = *text;
            } else {
                addRow(split(line, '\t'));
            }
        }
        endSentence();
        return std::move(document_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw Error(placeOf(name_, line_), cause); }

    void addRow(const std::vector<std::string_view>& row) {
        if (row.size() != FieldCount)
            fail(fmt::format("CoNLL-U has 10 fields with tabs between them, but this line has {}",
                             row.size()));
        if (row[Form].empty()) fail("the word is empty");
        if (row[Id].find('.') != std::string_view::npos) return;  // An empty node.
        if (const auto range = split(row[Id], '-'); range.size() == 2) {
            addText(row);
            lastInRange_ = parseNumber<std::size_t>(range[1]).value_or(0);
            return;
        }
        if (row[Id] == "1" && words_ > 0) endSentence();
        if (parseNumber<std::size_t>(row[Id]) != words_ + 1)
            fail(fmt::format("expected word number {}, not {}", words_ + 1, inQuotes(row[Id])));
        if (words_++ == 0)
            document_.sentenceStarts.push_back(static_cast<std::uint32_t>(document_.tokens.size()));
        if (words_ > lastInRange_) addText(row);
        addToken(row);
    }

    // Spaces are those of the "# text" comment, as far as it agrees with the words.
    void addText(const std::vector<std::string_view>& row) {
        const std::size_t gap = statedText_.find(row[Form]);
        if (gap <= longestGap) {
            document_.text.append(words_ <= 1 && space_ == "\n" ? space_ : statedText_.substr(0, gap));
            statedText_.remove_prefix(gap + row[Form].size());
        } else {
            document_.text.append(space_);
            statedText_ = {};
        }
        surfaceBegin_ = cursor_ = static_cast<std::uint32_t>(document_.text.size());
        document_.text.append(row[Form]);
        space_ = row[Misc].find("SpaceAfter=No") == std::string_view::npos ? " " : "";
    }

    void addToken(const std::vector<std::string_view>& row) {
        const auto valueOf = [&](ConlluField field) {
            return std::string(row[field] == "_" ? "" : trimmed(row[field]));
        };
        Token token{.lemma = valueOf(Lemma), .tag = valueOf(Upos), .relation = valueOf(Deprel)};
        for (char& c : token.tag) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        if (tags_ == ConlluTags::UniversalAndPenn && !token.tag.empty())
            token.tag.append(" ").append(row[Xpos]);

        // The words of a contraction that they don't spell, such as "won't", each get all of it.
        const bool spellsIt = std::string_view(document_.text).substr(cursor_).starts_with(row[Form]);
        token.begin = spellsIt ? cursor_ : surfaceBegin_;
        token.end = cursor_ =
            static_cast<std::uint32_t>(spellsIt ? cursor_ + row[Form].size() : document_.text.size());

        const auto head = row[Head] == "_" ? 0 : parseNumber<std::uint16_t>(row[Head]);
        if (!head || *head == words_)
            fail(fmt::format("the head {} isn't another word's number", inQuotes(row[Head])));
        if (*head > 0) token.head = static_cast<int>(document_.sentenceStarts.back() + *head - 1);
        if (*head > furthestHead_.first) furthestHead_ = {*head, line_};
        document_.tokens.push_back(std::move(token));
    }

    void endSentence() {
        if (furthestHead_.first > words_) {
            line_ = furthestHead_.second;
            fail(fmt::format("the head {} is past the sentence's last word", furthestHead_.first));
        }
        if (words_ == 0) return;
        space_ = "\n";
        words_ = lastInRange_ = 0;
        furthestHead_ = {};
    }

    static constexpr std::size_t longestGap = 16;

    std::string_view name_;
    std::size_t line_;
    ConlluTags tags_;
    Document document_;
    std::string_view statedText_;  // What is left of it.
    std::string_view space_;
    std::uint32_t surfaceBegin_ = 0;
    std::uint32_t cursor_ = 0;
    std::size_t words_ = 0;
    std::size_t lastInRange_ = 0;
    std::pair<std::size_t, std::size_t> furthestHead_;  // With its line.
};

}  // namespace

Document parseConllu(std::string_view conllu, std::string_view name, std::size_t firstLine, ConlluTags tags) {
    return ConlluParser(name, firstLine, tags).parse(conllu);
}

std::optional<std::string_view> newDocumentId(std::string_view line) {
    const auto id = commentValue(line, "newdoc id");
    return id ? id : commentValue(line, "newdoc");
}

bool isConlluWord(std::string_view line) {
    return parseNumber<std::size_t>(line.substr(0, line.find('\t'))).has_value();
}

Document readTreebank(const std::filesystem::path& path, ConlluTags tags) {
    std::string conllu;
    readArchive(path, conlluLimit,
                [&](const std::string&, const std::string& content) { conllu += content; });
    Document document = parseConllu(checkedText(conllu, path.string()), path.string(), 1, tags);
    document.id = path.string();
    return document;
}

}  // namespace wsdg
