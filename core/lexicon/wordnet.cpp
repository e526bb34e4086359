#include "lexicon/wordnet.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/locations.h"
#include "lexicon/sense_key.h"
#include "lexicon/wordnet_compiler.h"

namespace wsdg {

std::filesystem::path WordNet::defaultFolder() {
    return environment("WNSEARCHDIR").value_or("/usr/share/wordnet");
}

WordNet::WordNet(const std::filesystem::path& folder, const Job& job)
    : file_(compiledWordNet(folder, job)),
      entryNames_(file_, "entryNames"),
      irregularForms_(file_, "irregularForms"),
      irregularBases_(file_, "irregularBases"),
      keys_(file_, "keys"),
      spellings_(file_, "spellings"),
      definitions_(file_, "definitions"),
      examples_(file_, "examples"),
      entries_(file_.view<record::Entry>("entries")),
      senses_(file_.view<record::Sense>("senses")),
      synsets_(file_.view<record::Synset>("synsets")),
      members_(file_.view<SenseId>("members")),
      relations_(file_.view<Relation>("relations")) {}

std::optional<EntryId> WordNet::findEntry(std::string_view lemma, Pos pos) const {
    return entryNames_.find(entryName(lemma, pos));
}

std::optional<EntryId> WordNet::findEntry(std::string_view lemma) const {
    for (const Pos pos : allPos) {
        if (const auto entry = findEntry(lemma, pos)) return entry;
    }
    return std::nullopt;
}

std::uint32_t WordNet::entryTagCount(EntryId entry) const {
    std::uint32_t count = 0;
    for (const SenseId sense : senses(entry)) count += tagCount(sense);
    return count;
}

std::vector<std::string_view> WordNet::irregularBases(std::string_view form, Pos pos) const {
    std::vector<std::string_view> bases;
    const std::string name = entryName(form, pos);
    for (auto row = irregularForms_.find(name).value_or(irregularForms_.size());
         row < irregularForms_.size() && irregularForms_[row] == name; ++row) {
        bases.push_back(irregularBases_[row]);
    }
    return bases;
}

std::optional<SenseId> WordNet::findSense(std::string_view key) const {
    if (const auto sense = keys_.find(key)) return sense;
    return keys_.find(canonicalSenseKey(key));
}

std::string WordNet::name(SenseId sense) const {
    const EntryId entry = entryOf(sense);
    return fmt::format("{}.{}.{:02}", lemma(entry), posLetter(entryPos(entry)), rank(sense));
}

std::optional<SynsetId> WordNet::findSynset(std::uint32_t offset, Pos pos) const {
    const auto all = synsets_.first(synsetCount());
    const auto place = [](const record::Synset& synset) {
        return std::pair<int, std::uint32_t>(synset.pos, synset.offset);
    };
    const std::pair wanted(indexOf(pos), offset);
    const auto found = std::ranges::lower_bound(all, wanted, {}, place);
    if (found == all.end() || place(*found) != wanted) return std::nullopt;
    return found - all.begin();
}

std::string WordNet::offsetLabel(SynsetId synset) const {
    return fmt::format("{:08}-{}", synsets_[synset].offset, posLetter(synsetPos(synset)));
}

std::span<const SenseId> WordNet::members(SynsetId synset) const {
    return members_.first(synsets_[synset + 1].firstMember).subspan(synsets_[synset].firstMember);
}

std::span<const Relation> WordNet::relations(SynsetId synset) const {
    return relations_.first(synsets_[synset + 1].firstRelation).subspan(synsets_[synset].firstRelation);
}

std::vector<std::string_view> WordNet::allExamples(SynsetId synset) const {
    std::vector<std::string_view> found;
    for (auto at = synsets_[synset].firstExample; at < synsets_[synset + 1].firstExample; ++at) {
        found.push_back(examples_[at]);
    }
    return found;
}

}  // namespace wsdg
