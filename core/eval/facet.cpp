#include "eval/facet.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"

namespace wsdg {

std::span<const FacetInfo> allFacets() {
    static const std::array<FacetInfo, facetCount> facets = {{
        {Facet::Polysemy, "polysemy", "Senses", true},
        {Facet::Rank, "rank", "Gold rank", true},
        {Facet::Pos, "pos", "Part of speech", false, {"noun", "verb", "adjective", "adverb"}},
        {Facet::Set, "set", "Set"},
        {Facet::Document, "document", "Document"},
        {Facet::Lemma, "lemma", "Lemma"},
        {Facet::Confusion, "confusion", "Gold taken as"},
        {Facet::Confidence,
         "confidence",
         "Confidence",
         false,
         {"0-10%", "10-20%", "20-30%", "30-40%", "40-50%", "50-60%", "60-70%", "70-80%", "80-90%",
          "90-100%"}},
        {Facet::Change,
         "change",
         "The game's effect",
         false,
         {"fixed", "broken", "still right", "still wrong"}},
        {Facet::Result, "result", "Result", false, {"correct", "wrong"}},
    }};
    return facets;
}

const FacetInfo& infoOf(Facet facet) {
    return allFacets()[static_cast<std::size_t>(facet)];
}

Facet findFacet(std::string_view name) {
    std::vector<std::string_view> names;
    for (const FacetInfo& info : allFacets()) {
        if (info.name == asciiLower(name)) return info.facet;
        names.emplace_back(info.name);
    }
    throw UsageError(fmt::format("{} is not one of {}", inQuotes(name), fmt::join(names, ", ")));
}

}  // namespace wsdg
