#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "corpus/document.h"
#include "game/graph.h"
#include "lexicon/wordnet.h"
#include "wsd/settings.h"

namespace wsdg {

/// Joins words of different lemmas, the more strongly the nearer they stand.
std::shared_ptr<const Graph> proximityGraph(const WordNet& wordNet, const Document& document,
                                            std::span<const std::uint32_t> terms, const Settings& settings);

/// Joins the occurrences of each lemma, which tend to keep to one sense in a discourse.
std::shared_ptr<const Graph> sameLemmaGraph(const Document& document, std::span<const std::uint32_t> terms,
                                            const Settings& settings);

}  // namespace wsdg
