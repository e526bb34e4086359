#include "experiment/training_data.h"

#include <algorithm>

#include "embed/model_file.h"
#include "wsd/encoder_use.h"

namespace wsdg {

bool isTrainedOn(const Settings& settings, const Corpus& corpus) {
    const bool learntFromSemCor =
        settings.senseVectors == semCorContextsName || settings.senseVectors == "static" ||
        settings.senseVectors == "trained" || settings.senseVectors == "learnt-payoffs" ||
        (settings.evidence == EvidenceKind::Model && peekAtModel(settings.model).hasSeenSemCor);
    return learntFromSemCor && std::ranges::any_of(corpus.documents, &Document::isInTagCounts);
}

}  // namespace wsdg
