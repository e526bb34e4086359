#include "wsd/encoder_use.h"

#include "base/strings.h"
#include "embed/model_file.h"
#include "encoder/model_files.h"

namespace wsdg {

bool usesEncoder(const Settings& settings) {
    const bool makesWords = split(settings.wordVectors, ':').front() == encoderName;
    if (settings.evidence == EvidenceKind::Model && !peekAtModel(settings.model).encoder.empty()) return true;
    return settings.evidence == EvidenceKind::Glosses ||
           (settings.graph == GraphKind::Similarity && (makesWords || settings.band == Band::Attention));
}

bool usesSenseEncoder(const Settings& settings) {
    return settings.senseVectors == encodedGlossesName || settings.senseVectors == semCorContextsName;
}

std::string revisionAtHand(const std::string& model) {
    return isModelAtHand(model) ? fetchModel(model).revision : "";
}

std::vector<std::string> modelsToDownload(const Settings& settings) {
    std::vector<std::string> models;
    if (usesEncoder(settings)) models.push_back(settings.encoder);
    if (usesSenseEncoder(settings) && models != std::vector{settings.senseEncoder})
        models.push_back(settings.senseEncoder);
    std::erase_if(models, isModelAtHand);
    return models;
}

}  // namespace wsdg
