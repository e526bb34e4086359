#include "annotate/candidates.h"

#include <algorithm>

#include "io/fingerprint.h"
#include "text/words.h"

namespace wsdg {
namespace {

constexpr int longestObject = 4;

bool isJoiningHyphen(const Sentence& sentence, int at) {
    return sentence[at].isAttached && sentence[at].word->lower == "-";
}

bool isInNounPhrase(const Tag& tag) {
    return tag.penn == "POS" || isListed(tag.universal, " DET PRON NOUN PROPN ADJ NUM ");
}

struct PhraseSearch {
    const Sentence& sentence;
    Vocabulary& vocabulary;
    std::vector<Candidate>& candidates;

    // An inflected word must be of the phrase's own part of speech: "took place", "attorneys general".
    void addEntries(std::string_view words, std::optional<Pos> inflectedAs, int last, bool isSplit) const {
        for (const EntryId entry : vocabulary.phrases().entries(words)) {
            const Pos pos = vocabulary.wordNet().entryPos(entry);
            if (inflectedAs.value_or(pos) == pos && (!isSplit || pos == Pos::Verb))
                candidates.push_back({entry, last, isSplit, inflectedAs.has_value()});
        }
    }

    void goOn(const std::string& words, std::optional<Pos> inflectedAs, int next) const {
        if (isJoiningHyphen(sentence, next)) ++next;
        for (const Stem& stem : sentence[next].word->stems) {
            if (inflectedAs && stem.inflectedAs && inflectedAs != stem.inflectedAs) continue;
            const std::string longer = words + ' ' + stem.words;
            const auto inflection = inflectedAs ? inflectedAs : stem.inflectedAs;
            addEntries(longer, inflection, next, false);
            if (vocabulary.phrases().goesOn(longer)) goOn(longer, inflection, next + 1);
        }
    }

    void addSplitVerbs(const Stem& verb, int at) const {
        for (int end = at + 2; end <= at + 1 + longestObject && isInNounPhrase(*sentence[end - 1].tag);
             ++end) {
            const Slot& particle = sentence[end];
            const bool isStranded =
                particle.tag->universal == "ADP" && !isInNounPhrase(*sentence[end + 1].tag);
            if (particle.tag->penn == "RP" || particle.tag->pos == Pos::Adverb || isStranded)
                addEntries(verb.words + ' ' + particle.word->lower, verb.inflectedAs, end, true);
        }
    }

    // "man-power", or a word that a line's end cut in two.
    void addClosedCompounds(int at) const {
        if (!isJoiningHyphen(sentence, at + 1) || !sentence[at + 2].word->hasLetter) return;
        for (const Reading& reading :
             vocabulary[sentence[at].word->lower + sentence[at + 2].word->lower].readings)
            candidates.push_back({reading.entry, at + 2, false, reading.isInflected});
    }
};

Features wordFeatures(const Sentence& sentence, int at, const Reading* reading) {
    const Slot& here = sentence[at];
    const Slot& before = sentence[at - 1];
    const Slot& next = sentence[at + 1];
    const Reading read = reading != nullptr ? *reading : Reading();
    const Feature kind = mixed(reading != nullptr, read.pos, read.isInflected);
    // SemCor is where the counts come from, so a difference of one or two would give its answers away.
    const int rarity = std::max(read.rarity, 2);

    Features features;
    features.add(kind, here.tag->fine);
    features.add(kind, here.tag->coarse, here.word->suffixes[0]);
    features.add(kind, here.tag->fine, rarity);
    const int doubt = here.doubts[indexOf(read.pos)];
    features.add(reading != nullptr, doubt);
    features.add(kind, here.tag->coarse, doubt);
    features.add(kind, doubt / 2, rarity);
    features.add(kind, read.lemma);
    features.add(kind, here.word->suffixes[2], here.tag->coarse);
    features.add(kind, before.tag->fine, sentence[at - 2].tag->coarse);
    features.add(kind, next.tag->fine, sentence[at + 2].tag->coarse);
    features.add(kind, here.tag->coarse, here.hasCapital, read.hasCapitalisedSense);
    features.add(kind, here.tag->fine, before.tag->fine);
    features.add(kind, here.tag->fine, next.tag->fine);
    features.add(kind, here.tag->fine, before.tag->coarse, next.tag->coarse);
    features.add(kind, here.tag->coarse, before.word->form);
    features.add(kind, here.tag->coarse, next.word->form);
    features.add(kind, here.word->form, read.lemma);
    features.add(kind, here.word->form, here.tag->fine);
    features.add(kind, here.word->form, before.tag->coarse);
    features.add(kind, here.word->form, next.tag->coarse);
    features.add(kind, here.word->form, next.tag->fine, sentence[at + 2].tag->penn.starts_with('V'));
    features.add(kind, here.word->form, next.word->form);
    features.add(kind, here.word->form, before.word->form);
    return features;
}

Features phraseFeatures(const Sentence& sentence, int at, const Candidate& phrase, const WordNet& wordNet) {
    const Slot& first = sentence[at];
    const Slot& last = sentence[phrase.last];
    const Slot& next = sentence[phrase.last + 1];
    const std::string_view lemma = wordNet.lemma(*phrase.entry);
    const char initial = wordNet.spelling(wordNet.senses(*phrase.entry).front())[0];
    const bool isHyphenated = isJoiningHyphen(sentence, phrase.last - 1);
    const Feature kind = mixed(2, wordNet.entryPos(*phrase.entry), phrase.isSplit);
    const Feature identity = mixed(kind, stableHash(lemma));
    Feature tags = 0;
    for (int slot = at; slot <= phrase.last; ++slot) tags = mixed(tags, sentence[slot].tag->coarse);

    Features features;
    features.add(kind, phrase.last - at);
    features.add(kind, tags);
    features.add(kind, first.tag->fine, phrase.isInflected);
    features.add(kind, last.tag->fine, phrase.isInflected);
    features.add(kind, first.tag->coarse, last.tag->fine, next.tag->coarse);
    features.add(kind, first.tag->coarse, sentence[at - 1].tag->coarse);
    features.add(kind, last.word->form, last.tag->fine);
    features.add(kind, first.word->form);
    features.add(kind, isHyphenated, lemma.find('-') != lemma.npos, lemma.find('_') != lemma.npos);
    features.add(kind, isHyphenated, next.tag->coarse);
    features.add(kind, initial < 'a', first.hasCapital, last.hasCapital);
    features.add(kind, last.tag->fine, std::min<std::size_t>(wordNet.senses(*phrase.entry).size(), 4));
    features.add(identity);
    features.add(identity, isHyphenated, last.tag->fine);
    features.add(identity, next.tag->coarse);
    return features;
}

}  // namespace

void addPhraseCandidates(const Sentence& sentence, int at, Vocabulary& vocabulary,
                         std::vector<Candidate>& candidates) {
    const PhraseSearch search{sentence, vocabulary, candidates};
    for (const Stem& stem : sentence[at].word->stems) {
        if (!stem.opensPhrase) continue;
        search.goOn(stem.words, stem.inflectedAs, at + 1);
        if (sentence[at].tag->pos == Pos::Verb) search.addSplitVerbs(stem, at);
    }
    search.addClosedCompounds(at);
}

Features candidateFeatures(const Sentence& sentence, int at, const Candidate& candidate,
                           const WordNet& wordNet) {
    if (candidate.last == at) return wordFeatures(sentence, at, candidate.reading);
    return phraseFeatures(sentence, at, candidate, wordNet);
}

}  // namespace wsdg
