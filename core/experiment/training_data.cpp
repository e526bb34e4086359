#include "experiment/training_data.h"

#include <algorithm>

#include "wsd/encoder_use.h"

namespace wsdg {

bool isTrainedOn(const Settings& settings, const Corpus& corpus) {
    const bool learntFromSemCor = settings.senseVectors == semCorContextsName;
    return learntFromSemCor && std::ranges::any_of(corpus.documents, &Document::isInTagCounts);
}

}  // namespace wsdg
