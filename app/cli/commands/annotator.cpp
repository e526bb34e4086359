#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "annotate/accuracy.h"
#include "annotate/training.h"
#include "base/error.h"
#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "corpus/conllu.h"
#include "corpus/corpus_files.h"
#include "eval/score.h"
#include "experiment/sourced_corpus.h"
#include "wsd/engine.h"

namespace wsdg::cli {
namespace {

SharedCorpus goldCorpus(const std::string& argument, const WordNet& wordNet, const Job& job) {
    SharedCorpus corpus = resolveCorpus(argument, wordNet, job);
    if (!hasGold(*corpus)) throw Error(argument, "it has no gold senses");
    return corpus;
}

class TrainAnnotator final : public Command {
public:
    std::vector<Option> options() override {
        return {{"TREEBANK", &treebank_, "CoNLL-U, which may be compressed, for the tagger and parser", true},
                {"CORPUS", &corpus_, "Sense-tagged text, for the choice of lemmas and phrases", true},
                {"-o,--output", &output_, "The file for the weights", true}};
    }

    int run(const Job& job) override {
        requireOwnName(output_, {treebank_, corpus_});
        Resources resources;
        const WordNet& wordNet = resources.wordNet(job);
        const Document treebank = readTreebank(treebank_, ConlluTags::UniversalAndPenn);
        trainAnnotator(wordNet, treebank, *goldCorpus(corpus_, wordNet, job), output_, job);
        return 0;
    }

private:
    std::string treebank_;
    std::string corpus_;
    std::string output_;
};

class EvaluateAnnotator final : public Command {
public:
    std::vector<Option> options() override {
        return engineOptions_.after({
            {"CORPUS", &corpus_,
             "A treebank (.conllu) to tag and parse, or a sense-tagged corpus to read as plain text", true},
            {"--weights", &weights_, "Weights other than the shipped ones"},
            {"--misses", &listsMisses_, "List the instances that weren't found, and what was found there"},
            {"--json", &json_, "Print JSON"},
        });
    }

    int run(const Job& job) override {
        const Annotator annotator(resources_.wordNet(job), job,
                                  weights_.empty() ? Annotator::shippedWeights().string() : weights_);
        const bool isTreebank = corpus_.ends_with(".conllu") || corpus_.ends_with(".conllu.gz");
        const Table figures = isTreebank ? onTreebank(annotator, job) : asPlainText(annotator, job);
        if (json_) {
            auto json = toJson(figures)[0];
            if (listsMisses_) json["misses"] = toJson(misses_);
            printJson(json);
        } else {
            print((listsMisses_ ? toText(misses_) + '\n' : "") + toText(figures));
        }
        return 0;
    }

private:
    static Cell percentCell(std::size_t part, std::size_t whole) {
        return whole == 0 ? Cell() : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    }

    Table onTreebank(const Annotator& annotator, const Job& job) const {
        const auto [tokens, tags, heads, labelledHeads] =
            measureOnTreebank(annotator, readTreebank(corpus_, ConlluTags::Universal), job);
        return {{{"Tokens"}, {"UPOS", 2}, {"UAS", 2}, {"LAS", 2}},
                {{numberCell(tokens), percentCell(tags, tokens), percentCell(heads, tokens),
                  percentCell(labelledHeads, tokens)}}};
    }

    Table asPlainText(const Annotator& annotator, const Job& job) {
        const SharedCorpus gold = goldCorpus(corpus_, resources_.wordNet(job), job);
        const Engine engine(resources_, engineOptions_.configuration().settings, job);
        Corpus plain;
        std::size_t found = 0;
        for (const Document& document : gold->documents) {
            Document& copy =
                plain.documents.emplace_back(annotator.annotate(document.text, document.id, job));
            copy.isInTagCounts = document.isInTagCounts;
            found += markInstances(document, copy);
        }
        const Score asText = evaluate(*gold, answersOf(plain, engine.play(plain, job))).all;
        const Score annotated = evaluate(*gold, answersOf(*gold, engine.play(*gold, job))).all;
        return {{{"Instances"}, {"Found", 2}, {"Recall as text", 2}, {"F1 as text", 2}, {"F1 annotated", 2}},
                {{numberCell(asText.instances), percentCell(found, asText.instances), asText.recall(),
                  asText.f1(), annotated.f1()}}};
    }

    // Gives each instance's id to the term with its span. Returns how many also have its lemma and POS.
    std::size_t markInstances(const Document& gold, Document& plain) {
        std::size_t found = 0;
        for (const Term& instance : gold.terms) {
            if (instance.gold.empty()) continue;
            const auto index = termAt(plain, gold.tokens[instance.firstToken].begin);
            Term* term = index ? &plain.terms[*index] : nullptr;
            const bool hasSpan =
                term != nullptr &&
                plain.tokens[term->firstToken].begin == gold.tokens[instance.firstToken].begin &&
                plain.textOf(*term) == gold.textOf(instance);
            if (hasSpan) term->id = instance.id;
            if (hasSpan && term->entry == instance.entry) {
                ++found;
                continue;
            }
            const auto reading = [](const Term& of) {
                return fmt::format("{}.{}", of.lemma, posLetter(of.pos));
            };
            misses_.rows.push_back({instance.id, std::string(gold.textOf(instance)), reading(instance),
                                    term != nullptr ? Cell(reading(*term)) : Cell()});
        }
        return found;
    }

    EngineOptions engineOptions_;
    Resources resources_;
    Table misses_{.columns = {{"Instance"}, {"Text"}, {"Gold"}, {"Found"}}};
    std::string corpus_;
    std::string weights_;
    bool listsMisses_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> trainAnnotatorCommand() {
    return std::make_unique<TrainAnnotator>();
}

std::unique_ptr<Command> evaluateAnnotatorCommand() {
    return std::make_unique<EvaluateAnnotator>();
}

}  // namespace wsdg::cli
