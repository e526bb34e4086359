#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/table.h"
#include "vectors/imported_table.h"
#include "wsd/resources.h"

namespace wsdg {

struct VectorInfo {
    std::size_t count = 0;
    std::size_t dimensions = 0;
    std::optional<Coverage> words;
    std::optional<Coverage> senses;
    std::string obstacle;  ///< Why keys that look like senses couldn't be used.
};

/// The names that `word-vectors` and `sense-vectors` take: name, kind and description.
Table vectorsTable();

/// Looks into the vectors of one name or file. Safe to share between threads.
class VectorInspector {
public:
    /// Builds or converts them if need be. `resources` must outlive this.
    VectorInspector(Resources& resources, const std::string& name, Settings settings, const Job& job);

    VectorInfo info(const Job& job) const;
    /// The `count` nearest by cosine to a word, to a sense, or in a table of senses to each sense of a word.
    Table nearest(const std::string& query, std::size_t count, const Job& job) const;
    /// Words under their own keys; senses under sense keys, at length 1.
    KeyedRows rows(const Job& job) const;

private:
    std::shared_ptr<const SenseVectors> senses(Centring centring, const Job& job) const;
    Table nearestWords(std::uint32_t row, std::size_t count, const Job& job) const;
    Table nearestSenses(const std::vector<SenseId>& queries, std::size_t count, const Job& job) const;

    Resources& resources_;
    const WordNet& wordNet_;
    std::string name_;
    Settings settings_;
    std::optional<ImportedTable> file_;
    std::shared_ptr<const WordTable> words_;  // Null for a source of senses.
    bool hasSenses_ = false;
};

}  // namespace wsdg
