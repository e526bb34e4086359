#include "eval/judgement.h"

#include <algorithm>
#include <utility>

#include "eval/score.h"

namespace wsdg {
namespace {

Change changeOf(const Instance& instance) {
    if (instance.credit > 0) return instance.wasRightBeforeGame ? Change::StillRight : Change::Fixed;
    return instance.wasRightBeforeGame ? Change::Broken : Change::StillWrong;
}

}  // namespace

SenseId bestGold(const WordNet& wordNet, const Term& term) {
    return std::ranges::min(term.gold, {}, [&](SenseId sense) { return wordNet.rank(sense); });
}

Judgement::Judgement(const WordNet& wordNet, std::shared_ptr<const Corpus> corpus, std::string name,
                     bool isOracle)
    : wordNet_(&wordNet), corpus_(std::move(corpus)), name_(std::move(name)), isOracle_(isOracle) {
    for (const FacetInfo& info : allFacets())
        columns_[static_cast<std::size_t>(info.facet)].values = info.values;
}

void Judgement::add(std::uint32_t document, std::uint32_t term, std::span<const SenseId> answers,
                    std::optional<float> probability, std::optional<SenseId> senseBeforeGame) {
    const Document& text = corpus_->documents[document];
    const Term& word = text.terms[term];
    if (word.gold.empty()) return;
    const auto isGold = [&](SenseId sense) { return std::ranges::count(word.gold, sense) > 0; };
    const SenseId gold = bestGold(*wordNet_, word);
    const SenseRange senses = wordNet_->senses(word.entry.value_or(wordNet_->entryOf(gold)));
    const auto mistake = std::ranges::find_if_not(answers, isGold);
    const bool isMistaken = mistake != answers.end();

    Instance& instance =
        instances_.emplace_back(Instance{.document = document,
                                         .term = term,
                                         .gold = gold,
                                         .credit = static_cast<float>(credit(word.gold, answers)),
                                         .probability = probability.value_or(0),
                                         .isFirstSenseRight = word.entry && isGold(senses.front()),
                                         .wasRightBeforeGame = senseBeforeGame && isGold(*senseBeforeGame)});
    if (!answers.empty()) instance.answer = isMistaken ? *mistake : answers.front();

    addCode(Facet::Polysemy, senses.size());
    addCode(Facet::Rank, wordNet_->rank(gold));
    addCode(Facet::Pos, indexOf(word.pos));
    addValue(Facet::Set, setOf(*corpus_, text));
    addValue(Facet::Document, text.id);
    addValue(Facet::Lemma, word.lemma);
    if (isMistaken) {
        addValue(Facet::Confusion, wordNet_->name(gold) + " as " + wordNet_->name(*mistake));
    } else {
        addCode(Facet::Confusion, noCode);
    }
    addCode(Facet::Confidence, probability ? std::clamp(static_cast<int>(*probability * 10), 0, 9) : noCode);
    addCode(Facet::Change, senseBeforeGame ? static_cast<std::uint32_t>(changeOf(instance)) : noCode);
    addCode(Facet::Result,
            static_cast<std::uint32_t>(instance.credit == 1 ? Result::Correct : Result::Wrong));
}

void Judgement::addCode(Facet facet, std::uint32_t code) {
    FacetColumn& column = columns_[static_cast<std::size_t>(facet)];
    column.codes.push_back(code);
    if (code == noCode) return;
    column.isUsed = true;
    while (column.values.size() <= code) column.values.push_back(std::to_string(column.values.size()));
}

void Judgement::addValue(Facet facet, std::string_view value) {
    FacetColumn& column = columns_[static_cast<std::size_t>(facet)];
    auto found = column.codeOfValue.find(value);
    if (found == column.codeOfValue.end()) {
        found = column.codeOfValue.emplace(value, column.values.size()).first;
        column.values.emplace_back(value);
    }
    addCode(facet, found->second);
}

}  // namespace wsdg
