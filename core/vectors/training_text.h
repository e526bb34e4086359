#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "annotate/annotator.h"
#include "lexicon/held_out.h"

namespace wsdg {

/// Passages whose words are numbered from the commonest.
struct NumberedText {
    std::vector<std::string> words;
    std::vector<std::uint32_t> counts;
    std::vector<std::uint32_t> tokens;
    std::vector<std::uint32_t> starts = {0};  ///< Of each passage, and then the end.

    std::size_t passages() const { return starts.size() - 1; }
    std::span<const std::uint32_t> passage(std::size_t index) const {
        return std::span(tokens).subspan(starts[index], starts[index + 1] - starts[index]);
    }
};

/// The text from which word vectors are learnt: passages of WordNet's lemmas, which are all that can play.
class TrainingText {
public:
    /// Both must outlive the text.
    TrainingText(const WordNet& wordNet, const HeldOut& heldOut) : wordNet_(wordNet), heldOut_(heldOut) {}

    /// A passage for each synset: its words, its definition and its usable examples. They are tagged once.
    void addGlosses(const Annotator& annotator, const Job& job);
    /// A passage for each sentence that isn't held out. Throws past 1,000 million words in all.
    void add(const Document& document);

    /// If `tagged`, a word is a lemma with its part of speech: bank_NOUN.
    NumberedText numbered(bool tagged) const;

private:
    void endPassage();

    const WordNet& wordNet_;
    const HeldOut& heldOut_;
    std::vector<EntryId> entries_;
    std::vector<std::uint32_t> starts_ = {0};
};

}  // namespace wsdg
