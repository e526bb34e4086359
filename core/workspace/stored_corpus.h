#pragma once

#include <cstdint>

#include "experiment/sourced_corpus.h"
#include "workspace/database.h"

namespace wsdg {

/// Returns the corpus's id. One that is there already isn't stored again.
std::int64_t storeCorpus(SQLite::Database& database, const SourcedCorpus& corpus, const WordNet& wordNet,
                         const Job& job);

SharedCorpus loadCorpus(SQLite::Database& database, std::int64_t id, const WordNet& wordNet, const Job& job);

void removeUnusedCorpora(SQLite::Database& database);

/// Users edit workspaces with other tools, so every stored index is checked before it is followed.
void requireSound(bool condition);

}  // namespace wsdg
