#include "wsd/mention_likings.h"

#include <unordered_map>

namespace wsdg {

Likings mentionLikings(const WordNet& wordNet, const GlossMentions& mentions, const WordGame& wordGame,
                       float weight) {
    const Layout& layout = wordGame.game.layout;
    const auto entryOf = [&](Player player) {
        return wordNet.entryOf(wordGame.senses[layout.first(player)]);
    };

    Likings likings;
    std::vector<bool> isPresent(mentions.wordCount());  // Spares most mentions the look-up.
    std::unordered_map<std::uint32_t, std::uint32_t> kindOfWord;
    for (Player player = 0; player < layout.players(); ++player) {
        const std::uint32_t word = mentions.wordOf(entryOf(player));
        isPresent[word] = true;
        likings.kindOf.push_back(kindOfWord.try_emplace(word, kindOfWord.size()).first->second);
    }

    likings.table = SparseMatrix(kindOfWord.size());
    std::unordered_map<EntryId, std::uint32_t> firstRowOfEntry;
    std::vector<SparseEntry> row;
    for (Player player = 0; player < layout.players(); ++player) {
        const auto [first, isNew] = firstRowOfEntry.try_emplace(entryOf(player), likings.table.rows());
        for (std::uint32_t h = 0; h < layout.count(player); ++h) likings.rowOf.push_back(first->second + h);
        if (!isNew) continue;
        const std::uint32_t ownWord = mentions.wordOf(entryOf(player));
        for (const SenseId sense : layout.of(player, wordGame.senses)) {
            row.clear();
            for (const auto& [word, strength] : mentions.of(wordNet.synsetOf(sense))) {
                if (isPresent[word] && word != ownWord) row.push_back({kindOfWord[word], weight * strength});
            }
            likings.table.appendRow(row);
        }
    }
    return likings;
}

}  // namespace wsdg
