#include "wsd/vector_catalogue.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "embed/embedded_vectors.h"
#include "embed/synset_table.h"
#include "wsd/resources.h"

namespace wsdg {
namespace {

std::shared_ptr<const SenseVectors> synsetTable(const VectorRequest& request, TensorFile file) {
    return std::make_shared<SynsetTable>(request.resources.wordNet(request.job), std::move(file),
                                         request.settings.centring == Centring::Global);
}

template <class Vectors>
std::shared_ptr<const Vectors> openNamed(std::span<const VectorSource<Vectors>> sources,
                                         std::string_view name, VectorRequest request) {
    const std::string_view head = name.substr(0, name.find(':'));
    const auto source = std::ranges::find(sources, head, &VectorSource<Vectors>::name);
    if (source == sources.end()) {
        throw UsageError(fmt::format("no vectors are called {}; try {}", inQuotes(name),
                                     fmt::join(namesOf(sources), ", ")));
    }
    request.argument = name.substr(std::min(name.size(), head.size() + 1));
    return source->open(request);
}

}  // namespace

std::span<const VectorSource<WordVectors>> wordSources() {
    static const std::vector<VectorSource<WordVectors>> sources = {
        {"sense-mean", "The mean of the word's sense vectors", [](const VectorRequest&) { return nullptr; }},
    };
    return sources;
}

std::span<const VectorSource<SenseVectors>> senseSources() {
    static const std::vector<VectorSource<SenseVectors>> sources = {
        {"embedded", "Latent semantic analysis of each gloss together with its relatives'",
         [](const VectorRequest& request) {
             return synsetTable(request, embeddedVectors(request.resources.wordNet(request.job),
                                                         request.resources.heldOut(), request.job));
         }},
    };
    return sources;
}

std::shared_ptr<const WordVectors> openWordVectors(Resources& resources, const Settings& settings,
                                                   const Job& job) {
    return openNamed(wordSources(), settings.wordVectors, {resources, settings, {}, job});
}

std::shared_ptr<const SenseVectors> openSenseVectors(Resources& resources, const Settings& settings,
                                                     const Job& job) {
    return openNamed(senseSources(), settings.senseVectors, {resources, settings, {}, job});
}

}  // namespace wsdg
