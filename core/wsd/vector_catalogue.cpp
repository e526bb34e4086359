#include "wsd/vector_catalogue.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "corpus/corpus_files.h"
#include "embed/context_vectors.h"
#include "embed/embedded_vectors.h"
#include "embed/encoded_senses.h"
#include "embed/synset_table.h"
#include "io/data_sets.h"
#include "wsd/encoder_use.h"
#include "wsd/resources.h"

namespace wsdg {
namespace {

std::shared_ptr<const SenseVectors> synsetTable(const VectorRequest& request, TensorFile file) {
    return std::make_shared<SynsetTable>(request.resources.wordNet(request.job), std::move(file),
                                         request.settings.centring == Centring::Global);
}

std::shared_ptr<const WordVectors> contextVectors(const VectorRequest& request) {
    const Settings& settings = request.settings;
    return std::make_shared<ContextVectors>(
        request.resources.encoder(settings.encoder, settings.precision, request.job),
        request.argument.empty() ? "sum" : request.argument);
}

std::shared_ptr<const SenseVectors> encodedSenses(const VectorRequest& request,
                                                  const std::optional<std::filesystem::path>& tagged) {
    const auto& [resources, settings, argument, job] = request;
    const WordNet& wordNet = resources.wordNet(job);
    const auto encoder = resources.encoder(settings.senseEncoder, settings.precision, job);
    auto encode = tagged ? contextCentroids(wordNet, encoder, readCorpus(*tagged, wordNet, job))
                         : encodedGlosses(wordNet, encoder);
    return std::make_shared<EncodedSenses>(wordNet, std::move(encode), settings.centring != Centring::None,
                                           job);
}

std::shared_ptr<const SenseVectors> semCorContexts(const VectorRequest& request) {
    const auto semCor = findData("semcor/semcor.zip");
    if (!semCor) throw Error(semCorContextsName, "needs SemCor; get it with `wsdg fetch semcor`");
    return encodedSenses(request, semCor);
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
        {std::string(encoderName),
         "The word in its sentence, through the encoder; add :sum, :concat, :embedding or :LAYER",
         contextVectors},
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
        {std::string(encodedGlossesName), "Each gloss, through the sense encoder",
         [](const VectorRequest& request) { return encodedSenses(request, std::nullopt); }},
        {std::string(semCorContextsName),
         "The centroid of a sense's uses in SemCor, through the sense encoder", semCorContexts},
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
