#pragma once

#include "corpus/document.h"
#include "wsd/word_game.h"

namespace wsdg {

/// Lets engines whose settings give the same A, or the same Z, make it only once. It is called from several
/// threads, with games that have their players and strategies.
class InteractionStore {
public:
    virtual ~InteractionStore() = default;

    /// Each part is null unless it has been kept.
    virtual Interaction find(const Document& document, const WordGame& wordGame) = 0;
    virtual void offer(const Document& document, const WordGame& wordGame,
                       const Interaction& interaction) = 0;
};

}  // namespace wsdg
