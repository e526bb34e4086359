#include "embed/embedded_vectors.h"

#include "embed/gloss_bags.h"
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
    const CacheEntry entry{"embedded-" + fingerprint(wordNet.fingerprint() + heldOut.fingerprint()), "1"};
    return openCached(entry, job, [&](TensorWriter& writer) {
        job.report(stage);
        const SparseMatrix smoothing = plusMeanOfRelatives(wordNet);
        SparseMatrix bags = product(smoothing, glossBags(wordNet, heldOut).weights);
        bags.normaliseRows();
        Matrix vectors = truncatedSvd(bags, dimensions, 0.5F, job, stage);
        normaliseRows(vectors);
        smoothRows(vectors, smoothing, job);
        SynsetTable::write(writer, wordNet, std::move(vectors));
    });
}

}  // namespace wsdg
