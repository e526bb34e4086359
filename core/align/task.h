#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "align/dictionary.h"
#include "base/job.h"

namespace wsdg::align {

/// A lemma under one part of speech. Its senses and its pairs each lie together, the left senses first.
struct Entry {
    std::string lemma;
    std::string pos;
    std::uint32_t firstSense = 0;
    std::uint32_t lefts = 0;
    std::uint32_t rights = 0;
    std::uint32_t firstPair = 0;
    std::uint32_t pairs = 0;

    std::uint32_t senses() const { return lefts + rights; }
    std::uint32_t endPair() const { return firstPair + pairs; }
};

struct Pair {
    std::uint32_t entry = 0;
    std::uint32_t left = 0;  ///< In Task::definitions.
    std::uint32_t right = 0;
    std::optional<Label> label;
};

/// The pair that a row stands for.
struct RowPlace {
    std::uint32_t pair = 0;
    bool isSwapped = false;
};

/// All that a model sees of a PairList: its distinct pairs, sorted by their text. So neither the order of
/// rows nor their repetition can reach a feature.
struct Task {
    std::vector<Entry> entries;
    std::vector<std::string> definitions;
    std::vector<Pair> pairs;
    std::vector<RowPlace> rows;

    std::span<const Pair> pairsOf(const Entry& entry) const {
        return std::span(pairs).subspan(entry.firstPair, entry.pairs);
    }
    /// Some entries on their own, without rows.
    Task part(std::size_t firstEntry, std::size_t endEntry) const;
    /// The same pairs in the same order, with left and right exchanged, and without rows.
    Task swapped() const;
    /// Adds another's entries, and not its rows.
    void append(const Task& other);
};

/// A row that repeats another with its sides swapped is the same pair. Where repeated rows disagree, a link
/// counts before none.
Task makeTask(const PairList& list, const Job& job = {});

}  // namespace wsdg::align
