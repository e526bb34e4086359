#include "embed/embedded_vectors.h"

#include "embed/gloss_bags.h"
#include "embed/gloss_links.h"
#include "embed/synset_graph.h"
#include "embed/synset_table.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "math/decomposition.h"
#include "math/vector_ops.h"

namespace wsdg {

TensorFile embeddedVectors(const WordNet& wordNet, const HeldOut& heldOut, const Job& job) {
    constexpr std::string_view stage = "Building sense vectors (only once)";
    constexpr std::size_t dimensions = 300;
    const CacheEntry entry{"embedded-vectors-" + fingerprint(wordNet.fingerprint() + heldOut.fingerprint()),
                           "1"};
    return openCached(entry, job, [&](TensorWriter& writer) {
        job.report(stage);
        const SparseMatrix smoothing = plusMeanOfRelatives(wordNet);
        const GlossBags bags = glossBags(wordNet, heldOut);
        SparseMatrix extended = product(smoothing, bags.weights);
        extended.normaliseRows();
        Matrix vectors = truncatedSvd(extended, dimensions, 0.5F, job, stage);
        extended = {};
        normaliseRows(vectors);
        smoothRows(vectors, smoothing, job);
        smoothRows(vectors, plusGlossLinks(wordNet, bags, vectors, centreOfSynsets(wordNet, vectors), job),
                   job);
        SynsetTable::write(writer, wordNet, std::move(vectors));
    });
}

}  // namespace wsdg
