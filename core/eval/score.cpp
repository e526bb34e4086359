#include "eval/score.h"

#include <algorithm>
#include <array>

namespace wsdg {
namespace {

double percentOf(double part, std::size_t whole) {
    return whole == 0 ? 0 : 100 * part / static_cast<double>(whole);
}

Score& scoreNamed(std::vector<NamedScore>& scores, const std::string& name) {
    const auto found = std::ranges::find(scores, name, &NamedScore::name);
    return found != scores.end() ? found->score : scores.emplace_back(NamedScore{name}).score;
}

}  // namespace

double credit(std::span<const SenseId> gold, std::span<const SenseId> answers) {
    const auto right = std::ranges::count_if(
        answers, [&](SenseId sense) { return std::ranges::find(gold, sense) != gold.end(); });
    return answers.empty() ? 0 : static_cast<double>(right) / static_cast<double>(answers.size());
}

void Score::add(std::span<const SenseId> gold, std::span<const SenseId> answers) {
    ++instances;
    if (!answers.empty()) ++answered;
    correct += credit(gold, answers);
}

void Score::add(const Score& other) {
    correct += other.correct;
    answered += other.answered;
    instances += other.instances;
}

double Score::precision() const {
    return percentOf(correct, answered);
}

double Score::recall() const {
    return percentOf(correct, instances);
}

double Score::f1() const {
    return percentOf(2 * correct, answered + instances);
}

std::string setOf(const Corpus& corpus, const Document& document) {
    const auto dot = document.id.find('.');
    return dot == std::string::npos ? corpus.name : document.id.substr(0, dot);
}

Evaluation evaluate(const Corpus& corpus, const Key& answers) {
    return evaluateEach(corpus, [&](const Term& term) {
        const auto found = answers.find(term.id);
        return found == answers.end() ? std::span<const SenseId>() : found->second;
    });
}

Evaluation evaluateFirstSenses(const Corpus& corpus, const WordNet& wordNet) {
    SenseId first = 0;
    return evaluateEach(corpus, [&](const Term& term) {
        if (term.entry) first = wordNet.senses(*term.entry).front();
        return std::span<const SenseId>(&first, term.entry ? 1 : 0);
    });
}

Evaluation evaluateEach(const Corpus& corpus,
                        const std::function<std::span<const SenseId>(const Term&)>& answersTo) {
    Evaluation evaluation;
    for (const Pos pos : allPos) evaluation.partsOfSpeech.push_back({std::string(posName(pos))});
    for (const Document& document : corpus.documents) {
        Score& set = scoreNamed(evaluation.sets, setOf(corpus, document));
        for (const Term& term : document.terms) {
            if (term.gold.empty()) continue;
            const auto given = answersTo(term);
            for (Score* score : {&evaluation.all, &set, &evaluation.partsOfSpeech[indexOf(term.pos)].score}) {
                score->add(term.gold, given);
            }
        }
    }
    const auto isEmpty = [](const NamedScore& part) { return part.score.instances == 0; };
    std::erase_if(evaluation.sets, isEmpty);
    std::erase_if(evaluation.partsOfSpeech, isEmpty);
    return evaluation;
}

Key answersOf(const Corpus& corpus, std::span<const Outcome> outcomes, SenseId Answer::* which) {
    Key key;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const auto& terms = corpus.documents[index].terms;
        for (std::uint32_t term = 0; term < terms.size(); ++term) {
            if (terms[term].id.empty()) continue;
            if (const auto answer = outcomes[index].answer(term)) key[terms[term].id] = {*answer.*which};
        }
    }
    return key;
}

Key firstSenses(const Corpus& corpus, const WordNet& wordNet) {
    Key key;
    for (const Document& document : corpus.documents) {
        for (const Term& term : document.terms) {
            if (!term.id.empty() && term.entry) key[term.id] = {wordNet.senses(*term.entry).front()};
        }
    }
    return key;
}

Score scoreOf(const Document& document, const Outcome& outcome, SenseId Answer::* which) {
    Score score;
    for (std::uint32_t term = 0; term < document.terms.size(); ++term) {
        if (document.terms[term].gold.empty()) continue;
        const auto answer = outcome.answer(term);
        score.add(document.terms[term].gold,
                  answer ? std::span(&(*answer.*which), 1) : std::span<const SenseId>());
    }
    return score;
}

}  // namespace wsdg
