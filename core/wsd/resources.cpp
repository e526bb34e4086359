#include "wsd/resources.h"

#include "embed/embedded_vectors.h"
#include "embed/synset_table.h"

namespace wsdg {

Resources::Resources(std::filesystem::path wordNetFolder, HeldOut heldOut)
    : wordNetFolder_(std::move(wordNetFolder)), heldOut_(std::move(heldOut)) {}

const WordNet& Resources::wordNet(const Job& job) {
    return *wordNet_.get({}, [&] { return std::make_shared<WordNet>(wordNetFolder_, job); });
}

std::shared_ptr<const SenseVectors> Resources::senseVectors(const Settings& settings, const Job& job) {
    const bool centred = settings.centring == Centring::Global;
    return senseVectors_.get(centred ? "centred" : "plain", [&] {
        return std::make_shared<SynsetTable>(wordNet(job), embeddedVectors(wordNet(job), heldOut_, job),
                                             centred);
    });
}

}  // namespace wsdg
