#include "lexicon/wordnet_compiler.h"

#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/format.h>

#include "base/error.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "io/mapped_file.h"
#include "io/string_table.h"
#include "lexicon/records.h"
#include "lexicon/wordnet_files.h"

namespace wsdg {
namespace {

namespace fs = std::filesystem;

constexpr int layoutVersion = 1;

std::string_view lemmaOfKey(std::string_view key) {
    return key.substr(0, key.find('%'));
}

class Compiler {
public:
    Compiler(fs::path folder, const Job& job) : folder_(std::move(folder)) {
        parallelFor(allPos.size() + 1, job, [&](std::size_t file) { read(file); }, "Reading WordNet");
        for (const Pos pos : allPos) {
            firstSynset_[indexOf(pos) + 1] = firstSynset_[indexOf(pos)] + synsets_[indexOf(pos)].size();
        }
    }

    void write(TensorWriter& writer) {
        writeSenses(writer);
        writeSynsets(writer);
        writeIrregulars(writer);
    }

private:
    void read(std::size_t file) {
        if (file < allPos.size()) {
            synsets_[file] = wndb::readSynsets(wndb::dataFile(folder_, allPos[file]));
            return;
        }
        senses_ = wndb::readSenses(wndb::senseIndexFile(folder_));
        std::ranges::sort(senses_, {},
                          [](const wndb::Sense& s) { return std::tuple(s.pos, lemmaOfKey(s.key), s.rank); });
    }

    SynsetId synsetAt(std::uint32_t offset, Pos pos, const fs::path& file, std::size_t line) const {
        const auto& synsets = synsets_[indexOf(pos)];
        const auto found = std::ranges::lower_bound(synsets, offset, {}, &wndb::Synset::offset);
        if (found == synsets.end() || found->offset != offset) {
            throw Error(placeOf(file.string(), line),
                        fmt::format("damaged WordNet: there is no {} synset {:08}", posName(pos), offset));
        }
        return firstSynset_[indexOf(pos)] + (found - synsets.begin());
    }

    bool hasSenseAt(std::string_view key, std::uint32_t offset) const {
        const auto found = std::ranges::find(senses_, key, &wndb::Sense::key);
        return found != senses_.end() && found->offset == offset;
    }

    // Debian edited a few lines of the data files, which moved the synsets after them.
    struct Shift {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::uint32_t by = 0;
    };

    Shift shiftFromPrinceton(Pos pos) const {
        if (pos == Pos::Verb && hasSenseAt("forget%2:31:02::", 613036)) return {613036, 2422681, 18};
        if (pos == Pos::Adjective && hasSenseAt("placed%5:00:00:arranged:00", 1681478)) {
            return {1681478, UINT32_MAX, 1};
        }
        return {};
    }

    void writeSenses(TensorWriter& writer) {
        const fs::path file = wndb::senseIndexFile(folder_);
        std::vector<std::string> keys;
        std::vector<std::string> names;
        std::vector<record::Entry> entries;
        std::vector<record::Sense> senses;
        sensesOfSynset_.resize(firstSynset_.back());
        for (const wndb::Sense& sense : senses_) {
            const auto id = static_cast<SenseId>(senses.size());
            if (std::string name = entryName(lemmaOfKey(sense.key), sense.pos);
                names.empty() || name != names.back()) {
                names.push_back(std::move(name));
                entries.push_back({id, static_cast<std::uint32_t>(sense.pos)});
            }
            const SynsetId synset = synsetAt(sense.offset, sense.pos, file, sense.line);
            senses.push_back({static_cast<EntryId>(entries.size() - 1), synset, sense.tagCount});
            sensesOfSynset_[synset].push_back(id);
            keys.push_back(sense.key);
        }
        entries.push_back({static_cast<SenseId>(senses.size())});
        StringTable::write(writer, "keys", keys);
        StringTable::write(writer, "entryNames", names);
        writer.add("entries", std::move(entries));
        writer.add("senses", std::move(senses));
    }

    // "Earth" and "earth" in one synset are one sense, spelt as the first of them.
    void addMembers(const wndb::Synset& synset, SynsetId id, const fs::path& file) {
        for (const std::string& word : synset.words) {
            const std::string lemma = asciiLower(word);
            const auto& senses = sensesOfSynset_[id];
            const auto found =
                std::ranges::find_if(senses, [&](SenseId s) { return lemmaOfKey(senses_[s].key) == lemma; });
            if (found == senses.end()) {
                throw Error(
                    placeOf(file.string(), synset.line),
                    fmt::format("damaged WordNet: index.sense lacks this sense of {}", inQuotes(word)));
            }
            if (!spellings_[*found].empty()) continue;
            spellings_[*found] = word;
            members_.push_back(*found);
        }
        for (const SenseId sense : sensesOfSynset_[id]) {
            if (!spellings_[sense].empty()) continue;
            throw Error(placeOf(wndb::senseIndexFile(folder_).string(), senses_[sense].line),
                        "damaged WordNet: this sense is repeated, or is no word of its synset");
        }
    }

    void writeSynsets(TensorWriter& writer) {
        std::vector<record::Synset> synsets;
        std::vector<Relation> relations;
        std::vector<std::string> definitions;
        std::vector<std::string> examples;
        spellings_.resize(senses_.size());
        const auto openRecord = [&] {
            synsets.push_back({.firstMember = static_cast<std::uint32_t>(members_.size()),
                               .firstRelation = static_cast<std::uint32_t>(relations.size()),
                               .firstExample = static_cast<std::uint32_t>(examples.size())});
            return &synsets.back();
        };
        for (const Pos pos : allPos) {
            const fs::path file = wndb::dataFile(folder_, pos);
            const Shift shift = shiftFromPrinceton(pos);
            for (wndb::Synset& synset : synsets_[indexOf(pos)]) {
                record::Synset* record = openRecord();
                const bool isShifted = synset.offset >= shift.first && synset.offset <= shift.last;
                record->offset = synset.offset - (isShifted ? shift.by : 0);
                record->pos = indexOf(pos);
                record->lexicographerFile = synset.lexicographerFile;
                addMembers(synset, synsets.size() - 1, file);
                for (const wndb::Pointer& pointer : synset.pointers) {
                    relations.push_back({synsetAt(pointer.offset, pointer.pos, file, synset.line)});
                    pointer.symbol.copy(relations.back().symbol.data(), relations.back().symbol.size() - 1);
                }
                definitions.push_back(std::move(synset.definition));
                std::ranges::move(synset.examples, std::back_inserter(examples));
            }
        }
        openRecord();
        StringTable::write(writer, "spellings", spellings_);
        StringTable::write(writer, "definitions", definitions);
        StringTable::write(writer, "examples", examples);
        writer.add("synsets", std::move(synsets));
        writer.add("members", std::move(members_));
        writer.add("relations", std::move(relations));
    }

    void writeIrregulars(TensorWriter& writer) const {
        std::vector<std::string> forms;
        std::vector<std::string> bases;
        for (const Pos pos : allPos) {
            auto irregulars = wndb::readIrregulars(wndb::exceptionFile(folder_, pos));
            std::ranges::stable_sort(irregulars, {}, &wndb::Irregular::form);
            for (const auto& [form, base] : irregulars) {
                forms.push_back(entryName(form, pos));
                bases.push_back(base);
            }
        }
        StringTable::write(writer, "irregularForms", forms);
        StringTable::write(writer, "irregularBases", bases);
    }

    fs::path folder_;
    std::array<std::vector<wndb::Synset>, allPos.size()> synsets_;
    std::array<SynsetId, allPos.size() + 1> firstSynset_{};
    std::vector<wndb::Sense> senses_;
    std::vector<std::vector<SenseId>> sensesOfSynset_;
    std::vector<std::string> spellings_;
    std::vector<SenseId> members_;
};

}  // namespace

TensorFile compiledWordNet(const fs::path& folder, const Job& job) {
    std::string recipe = std::to_string(layoutVersion);
    for (const fs::path& file : wndb::allFiles(folder)) {
        if (!fs::is_regular_file(file)) {
            throw Error(folder.string(),
                        fmt::format("WordNet 3.0 is not here ({} is missing); install the packages "
                                    "wordnet-base and wordnet-sense-index, or set WNSEARCHDIR",
                                    file.filename().string()));
        }
        recipe += ' ' + fileStamp(file);
    }
    const std::string name = "wordnet-" + fingerprint(fs::canonical(folder).string());
    return openCached({name, recipe}, job, [&](TensorWriter& writer) {
        Compiler(folder, job).write(writer);
        std::string content = std::to_string(layoutVersion);
        for (const fs::path& file : wndb::allFiles(folder)) content += fingerprint(MappedFile(file).bytes());
        writer.setMetadata("content", fingerprint(content));
    });
}

}  // namespace wsdg
