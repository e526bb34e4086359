#include "wsd/resources.h"

#include <fmt/format.h>

#include "embed/gloss_evidence.h"
#include "embed/gloss_mentions.h"
#include "embed/model_file.h"
#include "embed/sense_model.h"
#include "encoder/encoder.h"
#include "io/fingerprint.h"
#include "wsd/encoder_use.h"
#include "wsd/vector_catalogue.h"

namespace wsdg {
namespace {

// A folder's model may change under its name.
std::string encoderKey(const std::string& model, const Settings& settings) {
    return fmt::format("{} {} {}", model, revisionAtHand(model), static_cast<int>(settings.precision));
}

// Holds all that a source of vectors reads.
std::string vectorsKey(const std::string& name, const Settings& settings) {
    std::string key = fmt::format("{} {} {} ", name, vectorsStamp(name), static_cast<int>(settings.centring));
    const std::string source = name.substr(0, name.find(':'));
    if (source == encoderName) key += encoderKey(settings.encoder, settings);
    if (source == encodedGlossesName || source == semCorContextsName)
        key += encoderKey(settings.senseEncoder, settings);
    return key;
}

}  // namespace

Resources::Resources(std::filesystem::path wordNetFolder, HeldOut heldOut)
    : wordNetFolder_(std::move(wordNetFolder)), heldOut_(std::move(heldOut)) {}

const WordNet& Resources::wordNet(const Job& job) {
    return *wordNet_.get({}, [&] { return std::make_shared<WordNet>(wordNetFolder_, job); });
}

std::shared_ptr<const GlossMentions> Resources::glossMentions(const Job& job) {
    return glossMentions_.get({},
                              [&] { return std::make_shared<GlossMentions>(wordNet(job), heldOut_, job); });
}

std::shared_ptr<const SenseVectors> Resources::senseVectors(const Settings& settings, const Job& job) {
    return senseVectors_.get(vectorsKey(settings.senseVectors, settings),
                             [&] { return openSenseVectors(*this, settings, job); });
}

std::shared_ptr<const WordVectors> Resources::wordVectors(const Settings& settings, const Job& job) {
    return wordVectors_.get(vectorsKey(settings.wordVectors, settings),
                            [&] { return openWordVectors(*this, settings, job); });
}

std::shared_ptr<const Encoder> Resources::encoder(const std::string& model, Precision precision,
                                                  const Job& job) {
    const ModelFiles files = fetchModel(model, job);
    return encoders_.get(fmt::format("{} {}", files.revision, static_cast<int>(precision)),
                         [&] { return std::make_shared<Encoder>(files, precision); });
}

std::shared_ptr<const Evidence> Resources::evidence(const Settings& settings, const Job& job) {
    if (settings.evidence == EvidenceKind::None) return nullptr;
    if (settings.evidence == EvidenceKind::Model) return senseModel(settings, job);
    const auto model = encoder(settings.encoder, settings.precision, job);
    return glossEvidence_.get(model->identity(), [&] {
        const Settings embedded{.senseVectors = "embedded", .centring = Centring::Global};
        return std::make_shared<GlossEvidence>(wordNet(job), heldOut_, model, senseVectors(embedded, job),
                                               job);
    });
}

std::shared_ptr<const SenseModel> Resources::senseModel(const Settings& settings, const Job& job) {
    std::string key = fmt::format("{} {} ", settings.model, fileStamp(modelPath(settings.model)));
    if (!peekAtModel(settings.model).encoder.empty()) key += encoderKey(settings.encoder, settings);
    return senseModels_.get(key, [&] {
        return std::make_shared<SenseModel>(wordNet(job), settings.model, settings.encoder,
                                            settings.precision, job);
    });
}

std::shared_ptr<const Cooccurrence> Resources::cooccurrence(const Settings& settings, const Job& job) {
    const std::string& corpus = settings.cooccurrenceCorpus;
    return cooccurrence_.get(corpus + ' ' + Cooccurrence::stampOf(corpus), [&] {
        return std::make_shared<Cooccurrence>(corpus, wordNet(job), annotator(job), heldOut_, job);
    });
}

}  // namespace wsdg
