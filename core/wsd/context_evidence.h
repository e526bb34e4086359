#pragma once

#include <memory>

#include "embed/gloss_evidence.h"
#include "game/graph.h"
#include "wsd/settings.h"
#include "wsd/word_game.h"

/// What a game takes from `contexts`, the players' rows from GlossEvidence::wordRows().
namespace wsdg {

/// Each strategy's own evidence. It is 0 for a word with one sense, whose gloss isn't encoded.
Profile evidenceFor(const WordGame& wordGame, MatrixView contexts, const GlossEvidence& glosses,
                    const Settings& settings, const Job& job);

/// Joins nearby occurrences of each lemma, the more strongly the more alike their contexts are.
std::shared_ptr<const Graph> sameContextGraph(const WordGame& wordGame, MatrixView contexts,
                                              const Settings& settings);

}  // namespace wsdg
