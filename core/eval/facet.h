#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wsdg {

/// A property by which instances are grouped and picked.
enum class Facet { Polysemy, Rank, Pos, Set, Document, Lemma, Confusion, Confidence, Change, Result };

inline constexpr std::size_t facetCount = 10;

struct FacetInfo {
    Facet facet;
    std::string name;   ///< On the command line.
    std::string title;  ///< Of its column or axis.
    bool isNumeric = false;
    std::vector<std::string> values;  ///< Listed where they are the same for every corpus.
};

/// The values of Facet::Change and Facet::Result, in the order of FacetInfo::values.
enum class Change { Fixed, Broken, StillRight, StillWrong };
enum class Result { Correct, Wrong };

std::span<const FacetInfo> allFacets();
const FacetInfo& infoOf(Facet facet);
/// Throws a UsageError that lists the facets.
Facet findFacet(std::string_view name);

}  // namespace wsdg
