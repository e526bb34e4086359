#include "align/join.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "align/spelling.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/strings.h"

namespace wsdg::align {
namespace {

struct Headword {
    std::string lemma;
    std::string pos;
    std::vector<std::uint32_t> senses;
};

// A dictionary's entries, in its own order.
struct Headwords {
    explicit Headwords(const Dictionary& dictionary) {
        StringMap<std::string> posKeys;
        for (std::uint32_t index = 0; index < dictionary.senses.size(); ++index) {
            const Sense& sense = dictionary.senses[index];
            const auto [pos, isNew] = posKeys.try_emplace(sense.pos);
            if (isNew) pos->second = posKey(sense.pos);
            std::string lemma = headwordKey(sense.lemma);
            auto& siblings = byLemma[lemma];
            auto found =
                std::ranges::find(siblings, pos->second, [&](auto at) -> auto& { return all[at].pos; });
            if (found == siblings.end()) {
                found = siblings.insert(found, all.size());
                all.push_back({std::move(lemma), pos->second});
            }
            all[*found].senses.push_back(index);
            ofSense.push_back(*found);
        }
    }

    std::span<const std::uint32_t> withLemma(std::string_view lemma) const {
        const auto found = byLemma.find(lemma);
        return found == byLemma.end() ? std::span<const std::uint32_t>() : found->second;
    }

    std::vector<bool> usedBy(const std::vector<Row>& rows, std::uint32_t Row::* side) const {
        std::vector<bool> isUsed(all.size());
        for (const Row& row : rows) isUsed[ofSense[row.*side]] = true;
        return isUsed;
    }

    std::vector<Headword> all;
    std::vector<std::uint32_t> ofSense;
    StringMap<std::vector<std::uint32_t>> byLemma;
};

std::pair<Headwords, Headwords> headwordsOf(const Dictionary& left, const Dictionary& right, const Job& job) {
    return bothOf(job, [&] { return Headwords(left); }, [&] { return Headwords(right); });
}

}  // namespace

PairList join(Dictionary left, Dictionary right, const Job& job) {
    const auto [lefts, rights] = headwordsOf(left, right, job);
    std::vector<Row> rows;
    for (std::uint32_t sense = 0; sense < left.senses.size(); ++sense) {
        const Headword& own = lefts.all[lefts.ofSense[sense]];
        for (const std::uint32_t index : rights.withLemma(own.lemma)) {
            const Headword& other = rights.all[index];
            if (own.pos != other.pos && !own.pos.empty() && !other.pos.empty()) continue;
            for (const std::uint32_t opposite : other.senses) rows.push_back({sense, opposite});
        }
        if (rows.size() > pairLimit) {
            throw Error(fmt::format("{} and {} make more than the limit of {} pairs, by the lemma {}",
                                    left.name, right.name, pairLimit, inQuotes(own.lemma)));
        }
    }
    // Names tell the two sides' senses apart in links.
    if (left.name == right.name) {
        left.name += "-left";
        right.name += "-right";
    }
    return {std::move(left), std::move(right), std::move(rows)};
}

PairList openAndJoin(const std::string& left, const std::string& right, const Job& job) {
    auto both =
        bothOf(job, [&] { return openDictionary(left, job); }, [&] { return openDictionary(right, job); });
    return join(std::move(both.first), std::move(both.second), job);
}

Table joinSummary(const PairList& pairs) {
    Table table{{{"Side"}, {"Dictionary"}, {"Entries"}, {"Entries joined"}, {"Senses"}, {"Senses joined"}}};
    for (const auto side : {&Row::left, &Row::right}) {
        const Dictionary& dictionary = side == &Row::left ? pairs.left : pairs.right;
        const Headwords headwords(dictionary);
        const auto isUsed = headwords.usedBy(pairs.rows, side);
        const auto senses =
            std::ranges::count_if(headwords.ofSense, [&](auto entry) { return isUsed[entry]; });
        table.rows.push_back({side == &Row::left ? "left" : "right", dictionary.name,
                              numberCell(isUsed.size()),
                              numberCell(std::count(isUsed.begin(), isUsed.end(), true)),
                              numberCell(dictionary.senses.size()), numberCell(senses)});
    }
    return table;
}

Table unmatchedEntries(const PairList& pairs, const Job& job) {
    Table table{{{"Side"}, {"Lemma"}, {"POS"}, {"Senses"}, {"Reason"}}};
    const auto [lefts, rights] = headwordsOf(pairs.left, pairs.right, job);
    for (const bool isLeft : {true, false}) {
        const Headwords& own = isLeft ? lefts : rights;
        const Headwords& other = isLeft ? rights : lefts;
        const auto isUsed = own.usedBy(pairs.rows, isLeft ? &Row::left : &Row::right);
        for (std::size_t index = 0; index < own.all.size(); ++index) {
            if (isUsed[index]) continue;
            const Headword& headword = own.all[index];
            const Sense& first = (isLeft ? pairs.left : pairs.right).senses[headword.senses.front()];
            std::set<std::string_view> others;
            for (const std::uint32_t at : other.withLemma(headword.lemma)) others.insert(other.all[at].pos);
            table.rows.push_back(
                {isLeft ? "left" : "right", first.lemma, first.pos, numberCell(headword.senses.size()),
                 others.empty() ? "the other side lacks the lemma"
                                : fmt::format("the other side has it only as {}", fmt::join(others, ", "))});
        }
    }
    return table;
}

}  // namespace wsdg::align
