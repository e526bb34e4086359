#pragma once

#include <cstdint>
#include <span>

#include "annotate/annotator.h"
#include "math/sparse_matrix.h"

namespace wsdg {

/// Between `terms` of one sentence that are at most three arcs apart in its dependency tree: 1 for one
/// arc, and half as much for each further arc. The tree is the document's own, or else the parser's.
SparseMatrix dependencyWeights(const Document& document, std::span<const std::uint32_t> terms,
                               const Annotator& annotator);

}  // namespace wsdg
