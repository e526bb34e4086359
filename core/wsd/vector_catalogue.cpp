#include "wsd/vector_catalogue.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "corpus/corpus_files.h"
#include "embed/context_vectors.h"
#include "embed/embedded_vectors.h"
#include "embed/encoded_senses.h"
#include "embed/sense_model.h"
#include "embed/synset_table.h"
#include "io/data_sets.h"
#include "vectors/imported_table.h"
#include "wsd/built_vectors.h"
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

std::shared_ptr<const SenseVectors> modelTable(const VectorRequest& request, const std::string& model,
                                               const std::string& table) {
    return std::make_shared<ModelTable>(request.resources.wordNet(request.job), model, table);
}

template <class Vectors>
std::vector<VectorSource<Vectors>> withBuilt(std::vector<VectorSource<Vectors>> sources,
                                             const std::vector<VectorSource<Vectors>>& built) {
    sources.insert(sources.begin() + 1, built.begin(), built.end());
    return sources;
}

}  // namespace

std::span<const VectorSource<WordVectors>> wordSources() {
    static const auto sources = withBuilt(
        {
            {"sense-mean", "The mean of the word's sense vectors",
             [](const VectorRequest&) { return nullptr; }},
            {std::string(encoderName),
             "The word in its sentence, through the encoder; add :sum, :concat, :embedding or :LAYER",
             contextVectors},
        },
        builtWordSources());
    return sources;
}

std::span<const VectorSource<SenseVectors>> senseSources() {
    static const auto sources = withBuilt(
        {
            {"embedded", "Latent semantic analysis of each gloss together with its relatives'",
             [](const VectorRequest& request) {
                 return synsetTable(request, embeddedVectors(request.resources.wordNet(request.job),
                                                             request.resources.heldOut(), request.job));
             }},
            {std::string(encodedGlossesName), "Each gloss, through the sense encoder",
             [](const VectorRequest& request) { return encodedSenses(request, std::nullopt); }},
            {std::string(semCorContextsName),
             "The centroid of a sense's uses in SemCor, through the sense encoder", semCorContexts},
            {"static", "What the static model learnt: senses that fit the same contexts are alike",
             [](const VectorRequest& request) { return modelTable(request, "static", "senses"); }},
            {"trained", "What the trained model learnt; reading it needs no encoder",
             [](const VectorRequest& request) { return modelTable(request, "trained", "senses"); }},
            {"learnt-payoffs", "Learnt through SemCor's games: senses that go together are alike",
             [](const VectorRequest& request) { return modelTable(request, "static", "payoffs"); }},
        },
        builtSenseSources());
    return sources;
}

std::shared_ptr<const WordVectors> openWordVectors(Resources& resources, const Settings& settings,
                                                   const Job& job) {
    const std::string& name = settings.wordVectors;
    if (const auto* source = findSource(wordSources(), name))
        return source->open({resources, settings, argumentOf(name), job});
    return ImportedTable(requireUserTable(name), resources.wordNet(job), job).asWords();
}

std::shared_ptr<const SenseVectors> openSenseVectors(Resources& resources, const Settings& settings,
                                                     const Job& job) {
    const std::string& name = settings.senseVectors;
    const VectorRequest request{resources, settings, argumentOf(name), job};
    if (const auto* source = findSource(senseSources(), name)) return source->open(request);
    return computedSenses(request,
                          ImportedTable(requireUserTable(name), resources.wordNet(job), job).asSenses());
}

std::shared_ptr<const SenseVectors> computedSenses(const VectorRequest& request, SenseRecipe recipe) {
    return std::make_shared<ComputedSenses>(request.resources.wordNet(request.job), std::move(recipe),
                                            request.settings.centring == Centring::Global);
}

bool isSourceName(const std::string& name) {
    return findSource(wordSources(), name) != nullptr || findSource(senseSources(), name) != nullptr;
}

UserTable requireUserTable(const std::string& name) {
    if (auto table = findUserTable(name)) return *table;
    if (isSourceName(name)) {
        const bool isForWords = findSource(wordSources(), name) != nullptr;
        throw UsageError(
            fmt::format("{} are {} vectors; try {}", inQuotes(name), isForWords ? "word" : "sense",
                        fmt::join(isForWords ? namesOf(senseSources()) : namesOf(wordSources()), ", ")));
    }
    throw Error(name, "there is no such file, and no vectors have this name; see `wsdg vectors list`");
}

void requireKnownVectors(const Settings& settings) {
    if (findSource(wordSources(), settings.wordVectors) == nullptr) requireUserTable(settings.wordVectors);
    if (findSource(senseSources(), settings.senseVectors) == nullptr) requireUserTable(settings.senseVectors);
}

std::string vectorsStamp(const std::string& name) {
    if (isSourceName(name)) return vectorsStamp(argumentOf(name));
    const auto table = findUserTable(name);
    return table ? table->stamp() : "";
}

std::string argumentOf(const std::string& name) {
    const auto colon = name.find(':');
    return colon == name.npos ? "" : name.substr(colon + 1);
}

}  // namespace wsdg
