#include "annotate/term_finder.h"

#include <algorithm>

#include "annotate/names.h"
#include "text/unicode.h"
#include "text/words.h"

namespace wsdg {
namespace {

constexpr Perceptron::Recipe termRecipe = {
    .mostFeatures = 40000, .epochs = 9, .margin = 12, .dropoutPercent = 30};

// SemCor joins a verb to a commonplace preposition more readily than other corpora do. The amount was
// chosen on SemEval-2007.
int handicapOf(const Candidate& candidate, const Sentence& sentence, int at, const WordNet& wordNet) {
    const bool isVerbPhrase = candidate.last > at && wordNet.entryPos(*candidate.entry) == Pos::Verb;
    return isVerbPhrase &&
                   isListed(sentence[candidate.last].word->lower, " about at for from in of on to with ")
               ? 60
               : 0;
}

// Words that are content words only now and then, or that the tagger may have taken for less than they are.
bool mayBeContentWord(const Slot& slot) {
    if (slot.tag->universal == "AUX")
        return isListed(slot.word->lower, " have has had having do does did get gets got ");
    return slot.word->hasLetter && isListed(slot.tag->universal, " NUM INTJ ADP SCONJ X ");
}

// Whether a phrase agrees with the tag and lemma that the user gave its first word.
bool agreesWith(const Candidate& phrase, const Token& given, const Slot& first, const WordNet& wordNet) {
    if (phrase.reading != nullptr || !phrase.entry) return true;
    const bool isVerb = wordNet.entryPos(*phrase.entry) == Pos::Verb;
    if (isVerb && !given.lemma.empty() && !wordNet.lemma(*phrase.entry).starts_with(lowerCase(given.lemma)))
        return false;
    return given.tag.empty() || isVerb == (first.tag->pos == Pos::Verb) ||
           (!isVerb && isListed(first.tag->penn, " VBG VBN "));
}

void addReadings(const Word& word, int at, std::vector<Candidate>& candidates) {
    for (const Reading& reading : word.readings)
        candidates.push_back({reading.entry, at, false, reading.isInflected, &reading});
}

// Keeps the candidates that pass a test, unless none does.
template <class Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
    if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

void findCandidates(const Sentence& sentence, int at, const Token& given, Vocabulary& vocabulary,
                    std::vector<Candidate>& candidates) {
    const Tag& tag = *sentence[at].tag;
    candidates.clear();
    if (tag.pos || (given.tag.empty() && mayBeContentWord(sentence[at])))
        addReadings(given.lemma.empty() ? *sentence[at].word : vocabulary[given.lemma], at, candidates);
    if (!given.lemma.empty()) prefer(candidates, [](const Candidate& word) { return !word.isInflected; });
    if (!given.tag.empty())
        prefer(candidates, [&](const Candidate& word) { return word.reading->pos == tag.pos; });
    // Only a participle can be a verb after an article.
    if (isListed(sentence[at - 1].word->lower, " a an the ") && sentence[at - 1].tag->universal == "DET" &&
        !isListed(tag.penn, " VBG VBN "))
        prefer(candidates, [](const Candidate& word) { return word.reading->pos != Pos::Verb; });
    if (!tag.pos || candidates.empty()) candidates.push_back({.last = at});
    if (tag.universal != "AUX") addPhraseCandidates(sentence, at, vocabulary, candidates);
    std::erase_if(candidates, [&](const Candidate& other) {
        return !agreesWith(other, given, sentence[at], vocabulary.wordNet());
    });
    candidates.resize(std::min(candidates.size(), mostClasses));
}

struct Choice {
    std::vector<Features> options;
    std::size_t right = 0;
};

void addChoices(const SenseTaggedSentence& tagged, Vocabulary& vocabulary, std::vector<Choice>& choices) {
    std::vector<Candidate> candidates;
    for (int at = 0; at < tagged.sentence.size(); ++at) {
        const Term* term = tagged.terms[at];
        if (term != nullptr ? !tagged.startsTerm[at] || !term->entry : !tagged.isFullyTagged) continue;
        findCandidates(tagged.sentence, at, {}, vocabulary, candidates);
        const auto right =
            std::ranges::find(candidates, term != nullptr ? term->entry : std::nullopt, &Candidate::entry);
        if (candidates.size() < 2 || right == candidates.end()) continue;
        Choice& choice = choices.emplace_back();
        choice.right = right - candidates.begin();
        choice.options.reserve(candidates.size());
        for (const Candidate& candidate : candidates)
            choice.options.push_back(candidateFeatures(tagged.sentence, at, candidate, vocabulary.wordNet()));
    }
}

}  // namespace

TermFinder::TermFinder(std::span<const SenseTaggedSentence> sentences, Vocabulary& vocabulary,
                       const Job& job) {
    std::vector<Choice> choices;
    for (const SenseTaggedSentence& sentence : sentences) addChoices(sentence, vocabulary, choices);
    const auto lesson = [&](Perceptron& perceptron, std::size_t example) {
        perceptron.learnChoice(choices[example].options, choices[example].right);
    };
    model_ = Perceptron::train(termRecipe, choices.size(), job, "Training the choice of terms", lesson);
}

const Candidate& TermFinder::choose(const Sentence& sentence, int at, std::span<const Candidate> candidates,
                                    const WordNet& wordNet) const {
    if (candidates.size() == 1) return candidates[0];
    // SemCor seldom joins a verb to a particle that stands apart, so here the tagger's word is taken.
    const auto splitVerb = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
        return candidate.isSplit && sentence[candidate.last].tag->penn == "RP";
    });
    if (splitVerb != candidates.end()) return *splitVerb;
    ClassScores scores;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        scores[index] = model_.score(candidateFeatures(sentence, at, candidates[index], wordNet).all())[0];
        scores[index] -= handicapOf(candidates[index], sentence, at, wordNet);
    }
    return candidates[bestClass(scores, firstClasses(candidates.size()))];
}

std::vector<Term> TermFinder::find(const Sentence& sentence, const Document& document,
                                   Vocabulary& vocabulary) const {
    const WordNet& wordNet = vocabulary.wordNet();
    std::vector<Term> terms;
    std::vector<Candidate> candidates;
    int particle = -1;  // Of a split verb, and so taken.
    for (int at = 0; at < sentence.size(); ++at) {
        if (at == particle) continue;
        const Slot& slot = sentence[at];
        const Token& given = document.tokens[slot.token];
        findCandidates(sentence, at, given, vocabulary, candidates);
        if (at < particle)
            std::erase_if(candidates, [&](const Candidate& other) { return other.last >= particle; });
        const Candidate& best = choose(sentence, at, candidates, wordNet);

        Term term{.firstToken = slot.token, .lastToken = sentence[best.last].token, .isSplit = best.isSplit};
        if (best.entry && (best.last > at || !isUnknownName(sentence, at))) {
            term.lemma = wordNet.lemma(*best.entry);
            term.pos = wordNet.entryPos(*best.entry);
            term.entry = best.entry;
        } else {
            if (!slot.tag->pos || !slot.word->hasLetter) continue;
            term.lemma = replaced(given.lemma.empty() ? slot.word->lower : lowerCase(given.lemma), " ", "_");
            term.pos = *slot.tag->pos;
        }
        terms.push_back(std::move(term));
        (best.isSplit ? particle : at) = best.last;
    }
    return terms;
}

}  // namespace wsdg
