#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wsd/engine.h"

namespace wsdg {

/// How far one cause favours the leading sense over its rival; negative if it favours the rival.
struct Influence {
    std::uint32_t term;  ///< A neighbour, in Document::terms.
    SenseId sense;       ///< The sense that leads there.
    float margin;
};

/// Why a word's leading sense is ahead of its rival at one iteration. Under logit dynamics the margins add
/// up to the lead, in log odds, towards which the game is moving. Under the others, the prior only sets the
/// start: its margin is in log odds, and the neighbours' are in payoff.
struct Explanation {
    SenseId leader;
    float leaderShare = 0;
    std::optional<SenseId> rival;  ///< Nothing for a word with one sense.
    float rivalShare = 0;
    float priorMargin = 0;
    float evidenceMargin = 0;
    std::vector<Influence> neighbours;  ///< Strongest first, for or against.
};

/// The rival is the runner-up, unless another of the word's senses is given.
Explanation explain(const Replay& replay, Player player, std::size_t iteration,
                    std::optional<SenseId> rival = std::nullopt);

}  // namespace wsdg
