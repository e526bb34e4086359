#include "vectors/imported_table.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/notice.h"
#include "vectors/sense_names.h"
#include "vectors/vector_file.h"

namespace wsdg {
namespace {

TensorFile indexOfTable(const UserTable& source, const VectorTable& table, const WordNet& wordNet,
                        const Job& job) {
    const std::string recipe =
        fmt::format("1 {} {} {}", table.checksum(), source.stamp(), wordNet.fingerprint());
    return openDerived(
        source.path, "index " + source.keyMap.string(), recipe, job, [&](TensorWriter& writer) {
            job.report("Matching the keys to WordNet");
            SenseMatch match = matchSenses(wordNet, table.keys(), source.keyMap);
            const auto wordRows = WordTable(table).rowsOfEntries(wordNet);
            writer.add(
                "coverage",
                std::vector{
                    wordCoverage(wordNet, [&](EntryId word) { return wordRows[word] != noRow; }),
                    senseCoverage(wordNet, [&](SenseId sense) { return match.rowOfSense[sense] != noRow; })});
            writer.add("obstacle", std::move(match.obstacle));
            writer.add("rows", std::move(match.rowOfSense));
        });
}

}  // namespace

ImportedTable::ImportedTable(const UserTable& source, const WordNet& wordNet, const Job& job)
    : name_(source.name),
      table_(openVectorFile(source.path, job)),
      index_(indexOfTable(source, table_, wordNet, job)) {}

std::string ImportedTable::obstacle() const {
    return std::string(index_.tensor("obstacle").bytes);
}

std::shared_ptr<const WordVectors> ImportedTable::asWords() const {
    if (holdsTokens()) return std::make_shared<TokenTable>(table_, name_);
    if (words().covered == 0) {
        if (senses().covered > 0) throw Error(name_, "holds senses, not words; give it as sense-vectors");
        throw Error(name_, fmt::format("has none of WordNet's words; its first key is {}",
                                       inQuotes(table_.keys()[0])));
    }
    giveNotice(fmt::format("{} covers {}", name_, words().describe("words")));
    return std::make_shared<WordTable>(table_);
}

void ImportedTable::requireSenses() const {
    if (senses().covered > 0) return;
    if (words().covered > 0 && obstacle().empty())
        throw Error(name_, "has none of WordNet's senses: it holds words; give it as word-vectors");
    const std::string cause = obstacle().empty() ? "its first key is " + inQuotes(table_.keys()[0])
                                                 : obstacle() + " to `wsdg vectors add`";
    throw Error(name_, "has none of WordNet's senses: " + cause);
}

SenseRecipe ImportedTable::asSenses() const {
    requireSenses();
    giveNotice(fmt::format("{} covers {}", name_, senses().describe("senses")));
    const auto rows = index_.view<std::uint32_t>("rows");
    return {table_.vectors().columns, [rows](SenseId sense) { return rows[sense]; },
            [rows, self = *this](SenseId sense, std::span<float> vector) {
                if (rows[sense] != noRow)
                    std::ranges::copy(self.table_.vectors()[rows[sense]], vector.begin());
            }};
}

}  // namespace wsdg
