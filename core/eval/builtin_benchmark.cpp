#include "eval/builtin_benchmark.h"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "annotate/annotator.h"
#include "base/parallel.h"
#include "lexicon/held_out.h"
#include "lexicon/illustration.h"

namespace wsdg {
namespace {

// As in other benchmarks, an instance's extent, lemma and part of speech are given.
void markInstance(const WordNet& wordNet, const Illustration& illustration, Document& document) {
    const auto tokensBefore = [&](auto isBefore) {
        return static_cast<std::uint32_t>(std::ranges::count_if(document.tokens, isBefore));
    };
    const EntryId entry = wordNet.entryOf(illustration.sense);
    Term instance{
        .firstToken = tokensBefore([&](const Token& token) { return token.end <= illustration.begin; }),
        .lastToken = tokensBefore([&](const Token& token) { return token.begin < illustration.end; }) - 1,
        .lemma = std::string(wordNet.lemma(entry)),
        .pos = wordNet.entryPos(entry),
        .entry = entry,
        .id = document.id + ".s000.t000",
        .gold = {illustration.sense}};
    const auto isWithin = [&](std::uint32_t token) {
        return token >= instance.firstToken && token <= instance.lastToken;
    };
    std::erase_if(document.terms, [&](const Term& term) {
        const bool surrounds = term.firstToken < instance.firstToken && term.lastToken > instance.lastToken;
        return isWithin(term.firstToken) || isWithin(term.lastToken) || (surrounds && !term.isSplit);
    });
    const auto place = std::ranges::upper_bound(document.terms, instance.firstToken, {}, &Term::firstToken);
    document.terms.insert(place, std::move(instance));
}

}  // namespace

Corpus builtinBenchmark(const WordNet& wordNet, const Job& job) {
    std::vector<std::pair<std::string_view, SynsetId>> examples;
    for (SynsetId synset = 0; synset < wordNet.synsetCount(); ++synset) {
        for (const std::string_view sentence : wordNet.allExamples(synset)) {
            if (HeldOut::isInBenchmark(sentence)) examples.emplace_back(sentence, synset);
        }
    }
    const Annotator annotator(wordNet, job);
    Corpus corpus{std::string(builtinName), std::vector<Document>(examples.size())};
    const auto build = [&](std::size_t index) {
        const auto& [sentence, synset] = examples[index];
        const auto illustration = findIllustration(wordNet, synset, sentence);
        if (!illustration) return;
        corpus.documents[index] =
            annotator.annotate(std::string(sentence), fmt::format("d{:04}", index), job.item());
        markInstance(wordNet, *illustration, corpus.documents[index]);
    };
    parallelFor(examples.size(), job, build, "Reading WordNet's examples");
    std::erase_if(corpus.documents, [](const Document& document) { return document.terms.empty(); });
    return corpus;
}

}  // namespace wsdg
