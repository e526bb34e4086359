#pragma once

#include <memory>
#include <string>

#include "vectors/computed_senses.h"
#include "vectors/coverage.h"
#include "vectors/user_tables.h"
#include "vectors/word_table.h"

namespace wsdg {

/// A user's vector file, matched to WordNet. It may hold words, senses, both, or the tokens of some texts.
class ImportedTable {
public:
    ImportedTable(const UserTable& source, const WordNet& wordNet, const Job& job);

    const VectorTable& table() const { return table_; }
    bool holdsTokens() const { return isTokenKey(table_.keys()[0]); }
    Coverage words() const { return index_.view<Coverage>("coverage")[0]; }
    Coverage senses() const { return index_.view<Coverage>("coverage")[1]; }
    /// Why keys that look like senses couldn't be used, or nothing.
    std::string obstacle() const;

    /// Throws, with the reason, if it covers no sense.
    void requireSenses() const;

    /// Each gives notice of its coverage, and throws if that is nil.
    std::shared_ptr<const WordVectors> asWords() const;
    SenseRecipe asSenses() const;

private:
    std::string name_;
    VectorTable table_;
    TensorFile index_;
};

}  // namespace wsdg
