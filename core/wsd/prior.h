#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "corpus/document.h"
#include "game/layout.h"
#include "lexicon/wordnet.h"
#include "wsd/settings.h"

namespace wsdg {

/// For each of `terms`, which index document.terms and all have an entry, a distribution over its
/// senses, laid flat.
using Prior = std::function<Profile(const Document& document, std::span<const std::uint32_t> terms)>;

/// How often each sense occurs, indexed by SenseId.
using SenseCounts = std::vector<float>;

/// Proportional to a sense's count plus one. A document that is part of WordNet's tag counts is first
/// taken out of `counts`, unless they don't include those.
Prior countsPrior(const WordNet& wordNet, std::function<float(SenseId)> counts,
                  bool includesTagCounts = true);

/// The softmax of each distribution, as the paper takes it. The result is nearly flat.
Prior withSoftmax(const WordNet& wordNet, Prior prior);

/// The prior that the settings name.
Prior makePrior(const WordNet& wordNet, const Settings& settings);

}  // namespace wsdg
