#include "annotate/phrases.h"

#include <algorithm>
#include <vector>

#include "base/strings.h"
#include "io/cache.h"

namespace wsdg {
namespace {

void writePhrases(const WordNet& wordNet, TensorWriter& writer) {
    std::vector<std::pair<std::string, EntryId>> rows;
    for (EntryId entry = 0; entry < wordNet.entryCount(); ++entry) {
        std::string words = Phrases::spell(wordNet.lemma(entry));
        if (words.find(' ') != std::string::npos) rows.emplace_back(std::move(words), entry);
    }
    std::ranges::sort(rows);

    std::vector<std::string> phrases;
    std::vector<std::string> openings;
    std::vector<EntryId> entries;
    for (const auto& [words, entry] : rows) {
        for (auto space = words.find(' '); space != std::string::npos; space = words.find(' ', space + 1)) {
            const bool isKnown = !phrases.empty() && phrases.back().starts_with(words.substr(0, space + 1));
            if (!isKnown) openings.push_back(words.substr(0, space));
        }
        phrases.push_back(words);
        entries.push_back(entry);
    }
    StringTable::write(writer, "phrases", phrases);
    StringTable::write(writer, "openings", openings);
    writer.add("entries", std::move(entries));
}

}  // namespace

Phrases::Phrases(const WordNet& wordNet, const Job& job)
    : file_(openCached({.name = "phrases-" + wordNet.fingerprint(), .recipe = "phrases 1"}, job,
                       [&](TensorWriter& writer) { writePhrases(wordNet, writer); })),
      phrases_(file_, "phrases"),
      openings_(file_, "openings"),
      entries_(file_.view<EntryId>("entries")) {}

std::string Phrases::spell(std::string_view lemma) {
    std::string words(lemma);
    std::ranges::replace_if(words, [](char c) { return c == '_' || c == '-'; }, ' ');
    if (words.find('\'', 1) == std::string::npos) return words;
    words = replaced(replaced(words + ' ', "'s ", " 's "), "s' ", "s ' ");
    words.pop_back();
    return words;
}

std::span<const EntryId> Phrases::entries(std::string_view words) const {
    const auto first = phrases_.find(words);
    if (!first) return {};
    std::uint32_t end = *first + 1;
    while (end < phrases_.size() && phrases_[end] == words) ++end;
    return entries_.subspan(*first, end - *first);
}

}  // namespace wsdg
