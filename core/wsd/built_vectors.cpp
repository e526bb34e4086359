#include "wsd/built_vectors.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "vectors/deconf.h"
#include "vectors/gloss_senses.h"
#include "vectors/retrofit.h"
#include "wsd/resources.h"

namespace wsdg {
namespace {

const std::vector<WordTrainer>& wordTrainers() {
    static const std::vector<WordTrainer> trainers = {
        {"lsa", "Latent semantic analysis of WordNet's glosses", false, trainLsa},
        {"lsa-pos", "LSA of the glosses, each part of speech apart", true, trainLsa},
        {"word2vec", "Skip-gram trained on WordNet's glosses", false, trainWord2Vec},
        {"word2vec-pos", "Skip-gram on the glosses, each part of speech apart", true, trainWord2Vec},
    };
    return trainers;
}

std::shared_ptr<const WordVectors> cachedWords(const CacheEntry& entry, const Job& job,
                                               const std::function<KeyedRows()>& make) {
    const auto write = [&](TensorWriter& writer) { VectorTable::write(writer, make()); };
    return std::make_shared<WordTable>(VectorTable(openCached(entry, job, write)));
}

std::shared_ptr<const WordVectors> trainedOnGlosses(const WordTrainer& trainer,
                                                    const VectorRequest& request) {
    if (!request.argument.empty()) {
        throw UsageError(fmt::format(
            "'{0}' takes nothing after a colon; see `wsdg vectors build {0} --corpus`", trainer.name));
    }
    Resources& resources = request.resources;
    const std::string glosses =
        resources.wordNet(request.job).fingerprint() + resources.heldOut().fingerprint();
    return cachedWords({trainer.name + '-' + fingerprint(glosses), "1"}, request.job, [&] {
        return trainer.train(glossText(resources, request.job).numbered(trainer.usesTags), {}, request.job);
    });
}

std::shared_ptr<const WordVectors> retrofittedWords(const VectorRequest& request) {
    const auto words = wordTableOf(request);
    const WordNet& wordNet = request.resources.wordNet(request.job);
    const CacheEntry entry{
        "retrofitted-" + fingerprint(request.argument + request.resources.heldOut().fingerprint()),
        "1 " + words->table().checksum() + wordNet.fingerprint()};
    return cachedWords(entry, request.job, [&] { return retrofitToWordNet(*words, wordNet, request.job); });
}

}  // namespace

std::vector<VectorSource<WordVectors>> builtWordSources() {
    std::vector<VectorSource<WordVectors>> sources;
    for (const WordTrainer& trainer : wordTrainers())
        sources.push_back({trainer.name, trainer.description, std::bind_front(trainedOnGlosses, trainer)});
    sources.push_back(
        {"retrofitted", "LSA, or :WORDS, drawn towards WordNet's related words", retrofittedWords});
    return sources;
}

std::vector<VectorSource<SenseVectors>> builtSenseSources() {
    const auto from = [](auto recipeOf) {
        return [recipeOf](const VectorRequest& request) {
            return computedSenses(request, recipeOf(request.resources.wordNet(request.job), request));
        };
    };
    return {
        {"tf-idf", "The tf-idf weights of the gloss's words",
         from([](const WordNet& wordNet, const VectorRequest& request) {
             return tfIdfSenses(wordNet, request.resources.heldOut());
         })},
        {"gloss-mean", "The mean of the gloss's words, in LSA or :WORDS",
         from([](const WordNet& wordNet, const VectorRequest& request) {
             return glossMeanSenses(wordNet, request.resources.heldOut(), wordTableOf(request));
         })},
        {"gloss-selection", "Likewise, of those words that are like the lemma",
         from([](const WordNet& wordNet, const VectorRequest& request) {
             return glossSelectionSenses(wordNet, request.resources.heldOut(), wordTableOf(request));
         })},
        {"deconflated", "The lemma, drawn towards the sense's relatives",
         from([](const WordNet& wordNet, const VectorRequest& request) {
             return deconfSenses(wordNet, wordTableOf(request), request.job);
         })},
    };
}

std::shared_ptr<const WordTable> wordTableOf(const VectorRequest& request) {
    Settings settings = request.settings;
    settings.wordVectors = request.argument.empty() ? "lsa" : request.argument;
    auto words =
        std::dynamic_pointer_cast<const WordTable>(request.resources.wordVectors(settings, request.job));
    if (words) return words;
    throw UsageError(inQuotes(settings.wordVectors) +
                     " is not a table of words: its vectors are made for each text");
}

const WordTrainer* findWordTrainer(std::string_view name) {
    const auto found = std::ranges::find(wordTrainers(), name, &WordTrainer::name);
    return found == wordTrainers().end() ? nullptr : &*found;
}

TrainingText glossText(Resources& resources, const Job& job) {
    TrainingText text(resources.wordNet(job), resources.heldOut());
    text.addGlosses(resources.annotator(job), job);
    return text;
}

}  // namespace wsdg
