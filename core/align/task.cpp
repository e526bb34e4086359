#include "align/task.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "align/spelling.h"
#include "base/parallel.h"
#include "base/strings.h"

namespace wsdg::align {
namespace {

using TextPair = std::pair<std::uint32_t, std::uint32_t>;

template <class Value>
void sortDistinct(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

template <class Value>
std::uint32_t placeIn(const std::vector<Value>& sorted, const Value& value) {
    return std::ranges::lower_bound(sorted, value) - sorted.begin();
}

// Each side's rows become (a, b) where a file also has (b, a) only to repeat it. A text's own side is the one
// on which most of its rows have it.
std::vector<bool> undoSwaps(std::vector<TextPair>& rows, std::size_t texts) {
    std::vector<TextPair> distinct = rows;
    sortDistinct(distinct);
    std::vector<int> leftness(texts);
    for (const auto& [left, right] : distinct) {
        ++leftness[left];
        --leftness[right];
    }
    const auto has = [&](auto left, auto right) {
        return std::ranges::binary_search(distinct, TextPair(left, right));
    };
    std::vector<bool> isSwapped;
    for (auto& [left, right] : rows) {
        // A definition that both dictionaries have is paired with itself.
        const bool isRepeat = has(right, left) && !has(left, left) && !has(right, right);
        isSwapped.push_back(isRepeat && std::pair(leftness[left], right) < std::pair(leftness[right], left));
        if (isSwapped.back()) std::swap(left, right);
    }
    return isSwapped;
}

// Only of the senses that are in a pair, which may be few of a large dictionary's.
std::vector<std::string> tidyDefinitions(std::span<const Sense> senses, std::span<const Row> rows,
                                         std::uint32_t Row::* side, const Job& job) {
    std::vector<bool> isPaired(senses.size());
    for (const Row& row : rows) isPaired[row.*side] = true;
    std::vector<std::string> texts(senses.size());
    parallelBlocks(senses.size(), 1024, job, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            if (isPaired[at]) texts[at] = tidied(senses[at].definition);
        }
    });
    return texts;
}

class TaskMaker {
public:
    TaskMaker(const PairList& list, const Job& job)
        : list_(list),
          leftTexts_(tidyDefinitions(list.left.senses, list.rows, &Row::left, job)),
          rightTexts_(tidyDefinitions(list.right.senses, list.rows, &Row::right, job)) {
        task_.rows.resize(list.rows.size());
    }

    Task make() && {
        std::map<std::pair<std::string, std::string>, std::vector<std::uint32_t>> entries;
        std::vector<std::vector<std::uint32_t>*> entryOfLeft(leftTexts_.size());
        StringMap<std::string> posKeys;
        for (std::uint32_t index = 0; index < list_.rows.size(); ++index) {
            const Row& row = list_.rows[index];
            if (entryOfLeft[row.left] == nullptr) {
                const Sense& sense = list_.left.senses[row.left];
                const auto [pos, isNew] = posKeys.try_emplace(sense.pos);
                if (isNew) pos->second = posKey(sense.pos);
                entryOfLeft[row.left] = &entries[{headwordKey(sense.lemma), pos->second}];
            }
            entryOfLeft[row.left]->push_back(index);
        }
        for (const auto& [key, rows] : entries) addEntry({key.first, key.second}, rows);
        return std::move(task_);
    }

private:
    void addEntry(Entry entry, const std::vector<std::uint32_t>& rows) {
        std::map<std::string_view, std::uint32_t> numbers;
        for (const std::uint32_t row : rows) {
            numbers[leftTexts_[list_.rows[row].left]];
            numbers[rightTexts_[list_.rows[row].right]];
        }
        std::vector<std::string_view> texts;
        for (auto& [text, number] : numbers) {
            number = texts.size();
            texts.push_back(text);
        }
        std::vector<TextPair> ofRows;
        for (const std::uint32_t row : rows)
            ofRows.emplace_back(numbers[leftTexts_[list_.rows[row].left]],
                                numbers[rightTexts_[list_.rows[row].right]]);
        const std::vector<bool> isSwapped = undoSwaps(ofRows, texts.size());

        std::vector<TextPair> distinct = ofRows;
        sortDistinct(distinct);
        std::vector<std::uint32_t> lefts;
        std::vector<std::uint32_t> rights;
        for (const auto& [left, right] : distinct) {
            lefts.push_back(left);
            rights.push_back(right);
        }
        sortDistinct(lefts);
        sortDistinct(rights);
        entry.firstSense = task_.definitions.size();
        entry.lefts = lefts.size();
        entry.rights = rights.size();
        entry.firstPair = task_.pairs.size();
        entry.pairs = distinct.size();
        for (const auto* side : {&lefts, &rights}) {
            for (const std::uint32_t text : *side) task_.definitions.emplace_back(texts[text]);
        }
        for (const auto& [left, right] : distinct) {
            task_.pairs.push_back({static_cast<std::uint32_t>(task_.entries.size()),
                                   entry.firstSense + placeIn(lefts, left),
                                   entry.firstSense + entry.lefts + placeIn(rights, right)});
        }
        for (std::size_t at = 0; at < rows.size(); ++at)
            placeRow(rows[at], {entry.firstPair + placeIn(distinct, ofRows[at]), isSwapped[at]});
        task_.entries.push_back(std::move(entry));
    }

    void placeRow(std::uint32_t row, RowPlace place) {
        task_.rows[row] = place;
        const auto given = list_.rows[row].label;
        if (!given) return;
        auto& label = task_.pairs[place.pair].label;
        label = std::min(label.value_or(Label::None), place.isSwapped ? mirrored(*given) : *given);
    }

    const PairList& list_;
    std::vector<std::string> leftTexts_;
    std::vector<std::string> rightTexts_;
    Task task_;
};

void copyEntry(const Task& source, const Entry& entry, Task& target) {
    Entry copy = entry;
    copy.firstSense = target.definitions.size();
    copy.firstPair = target.pairs.size();
    for (std::uint32_t sense = 0; sense < entry.senses(); ++sense)
        target.definitions.push_back(source.definitions[entry.firstSense + sense]);
    for (const Pair& pair : source.pairsOf(entry)) {
        target.pairs.push_back({static_cast<std::uint32_t>(target.entries.size()),
                                pair.left - entry.firstSense + copy.firstSense,
                                pair.right - entry.firstSense + copy.firstSense, pair.label});
    }
    target.entries.push_back(std::move(copy));
}

}  // namespace

Task Task::part(std::size_t firstEntry, std::size_t endEntry) const {
    Task part;
    for (std::size_t entry = firstEntry; entry < endEntry; ++entry) copyEntry(*this, entries[entry], part);
    return part;
}

Task Task::swapped() const {
    Task other{entries, definitions, pairs};
    for (Entry& entry : other.entries) {
        const auto first = other.definitions.begin() + entry.firstSense;
        std::rotate(first, first + entry.lefts, first + entry.senses());
        for (Pair& pair : std::span(other.pairs).subspan(entry.firstPair, entry.pairs)) {
            pair = {pair.entry, pair.right - entry.lefts, pair.left + entry.rights, pair.label};
            if (pair.label) pair.label = mirrored(*pair.label);
        }
        std::swap(entry.lefts, entry.rights);
    }
    return other;
}

void Task::append(const Task& other) {
    for (const Entry& entry : other.entries) copyEntry(other, entry, *this);
}

Task makeTask(const PairList& list, const Job& job) {
    return TaskMaker(list, job).make();
}

}  // namespace wsdg::align
