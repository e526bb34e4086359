#pragma once

#include <filesystem>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "io/string_table.h"
#include "io/tensor_file.h"
#include "lexicon/records.h"

namespace wsdg {

/// An entry's senses have consecutive ids, in WordNet's order.
using SenseRange = std::ranges::iota_view<SenseId, SenseId>;

/// WordNet 3.0, compiled into the cache on first use and memory-mapped. Safe to share between threads.
class WordNet {
public:
    /// WNSEARCHDIR, or where Debian puts it.
    static std::filesystem::path defaultFolder();

    explicit WordNet(const std::filesystem::path& folder = defaultFolder(), const Job& job = {});

    /// Identifies the content, wherever it is stored.
    std::string fingerprint() const { return file_.metadata("content"); }

    std::uint32_t entryCount() const { return entryNames_.size(); }
    /// `lemma` is in lower case, with underscores for spaces.
    std::optional<EntryId> findEntry(std::string_view lemma, Pos pos) const;
    /// Under the first part of speech that has it.
    std::optional<EntryId> findEntry(std::string_view lemma) const;
    std::string_view lemma(EntryId entry) const { return entryNames_[entry].substr(1); }
    Pos entryPos(EntryId entry) const { return static_cast<Pos>(entries_[entry].pos); }
    SenseRange senses(EntryId entry) const {
        return {entries_[entry].firstSense, entries_[entry + 1].firstSense};
    }
    /// How often SemCor tags any of its senses.
    std::uint32_t entryTagCount(EntryId entry) const;
    /// The base forms that WordNet lists for an irregular inflection. They need not be entries.
    std::vector<std::string_view> irregularBases(std::string_view form, Pos pos) const;

    std::uint32_t senseCount() const { return keys_.size(); }
    /// Also reads keys with capitals, with adjective markers, with `%3` for a satellite, and Open
    /// English WordNet's sense ids.
    std::optional<SenseId> findSense(std::string_view key) const;
    std::string_view key(SenseId sense) const { return keys_[sense]; }
    EntryId entryOf(SenseId sense) const { return senses_[sense].entry; }
    SynsetId synsetOf(SenseId sense) const { return senses_[sense].synset; }
    /// The sense number: 1 for an entry's first sense.
    int rank(SenseId sense) const {
        return static_cast<int>(sense - entries_[entryOf(sense)].firstSense) + 1;
    }
    /// How often SemCor tags the sense.
    std::uint32_t tagCount(SenseId sense) const { return senses_[sense].tagCount; }
    /// "bank.n.02": the sense's own lemma, part of speech and number.
    std::string name(SenseId sense) const;

    std::uint32_t synsetCount() const { return definitions_.size(); }
    /// By Princeton's offset.
    std::optional<SynsetId> findSynset(std::uint32_t offset, Pos pos) const;
    Pos synsetPos(SynsetId synset) const { return static_cast<Pos>(synsets_[synset].pos); }
    /// "02084071-n", with Princeton's offset.
    std::string offsetLabel(SynsetId synset) const;
    int lexicographerFile(SynsetId synset) const { return synsets_[synset].lexicographerFile; }
    /// The synset's senses, in the order of its words.
    std::span<const SenseId> members(SynsetId synset) const;
    /// A sense's word as its synset spells it, capitals included.
    std::string_view spelling(SenseId sense) const { return spellings_[sense]; }
    std::span<const Relation> relations(SynsetId synset) const;
    std::string_view definition(SynsetId synset) const { return definitions_[synset]; }
    /// For display, and for the built-in benchmark. Whatever learns from examples reads them through
    /// HeldOut instead.
    std::vector<std::string_view> allExamples(SynsetId synset) const;

private:
    TensorFile file_;
    StringTable entryNames_;  // The letter of the part of speech, then the lemma.
    StringTable irregularForms_;
    StringTable irregularBases_;
    StringTable keys_;
    StringTable spellings_;
    StringTable definitions_;
    StringTable examples_;
    std::span<const record::Entry> entries_;
    std::span<const record::Sense> senses_;
    std::span<const record::Synset> synsets_;
    std::span<const SenseId> members_;
    std::span<const Relation> relations_;
};

}  // namespace wsdg
