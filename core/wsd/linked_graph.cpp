#include "wsd/linked_graph.h"

#include "wsd/dependency_graph.h"

namespace wsdg {
namespace {

// A word's neighbours have half their full say when their weights add up to `halfSay`.
std::shared_ptr<const Graph> withBoundedRows(SparseMatrix weights, float halfSay) {
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        float total = halfSay;
        for (const Edge& edge : weights[row]) total += edge.value;
        for (Edge& edge : weights[row]) edge.value /= total;
    }
    return std::make_shared<SparseGraph>(std::move(weights));
}

}  // namespace

GraphMaker linkedGraphMaker(Resources& resources, const Settings& settings, const Job& job) {
    const auto halfSay = static_cast<float>(settings.halfContext);
    if (settings.graph == GraphKind::Dependency) {
        return [halfSay, annotator = &resources.annotator(job)](const Document& document, auto terms) {
            return withBoundedRows(dependencyWeights(document, terms, *annotator), halfSay);
        };
    }
    if (settings.graph != GraphKind::Cooccurrence) return {};
    return [halfSay, counts = resources.cooccurrence(settings, job)](const Document& document, auto terms) {
        return withBoundedRows(counts->weights(document, terms), halfSay);
    };
}

}  // namespace wsdg
