#include "experiment/setting_table.h"

#include <numeric>

#include "experiment/setting_types.h"
#include "wsd/encoder_use.h"
#include "wsd/vector_catalogue.h"
#include "wsd/windows.h"

namespace wsdg {
namespace {

using setting::choice;
using setting::flag;
using setting::number;

template <auto Field, auto Value>
bool is(const Settings& settings) {
    return settings.*Field == Value;
}

std::vector<Setting> dynamicsSettings() {
    const std::string group = "Dynamics";
    return {
        choice(&Settings::dynamics, {"replicator", "paper", "logit", "best-response"},
               {"dynamics", "Update rule", group,
                "How a word revises its mixed strategy x from its payoffs u. replicator: x·u. paper: x²·u. "
                "logit: half "
                "way to softmax(own payoff + β·u). best-response: half way to the sense that earns most."}),
        number(&Settings::beta, 0, 1000,
               {"beta", "β", group, "How much the neighbours count against the word's own payoff.",
                is<&Settings::dynamics, DynamicsKind::Logit>}),
        number(&Settings::iterations, 0, 10000,
               {"iterations", "Iterations", group,
                "The most steps that a game takes. 0 answers from the prior and each word's own evidence."}),
        number(&Settings::tolerance, 0, 1,
               {"tolerance", "Tolerance", group,
                "A game ends once a step moves all shares by less than this in sum."}),
    };
}

std::vector<Setting> priorSettings() {
    const std::string group = "Prior";
    return {
        choice(&Settings::prior, {"uniform", "semcor", "geometric"},
               {"prior", "Prior", group,
                "Where a word starts. semcor: WordNet's tag counts, plus one. geometric: falling with the "
                "sense number."}),
        number(&Settings::priorWeight, 0, 10,
               {"prior-weight", "Weight", group, "The factor on the log prior in a word's own payoff."}),
        flag(&Settings::priorSoftmax,
             {"prior-softmax", "Softmax", group,
              "Take the softmax of the prior, as the paper does. It makes the prior nearly flat."}),
        number(&Settings::geometricP, 0.01, 0.99,
               {"geometric-p", "Geometric p", group, "Sense number r gets p·(1 − p)^(r − 1).",
                is<&Settings::prior, PriorKind::Geometric>}),
    };
}

std::vector<Setting> graphSettings() {
    const std::string group = "Word graph A";
    const auto byProximity = is<&Settings::graph, GraphKind::Proximity>;
    const auto bySimilarity = is<&Settings::graph, GraphKind::Similarity>;
    return {
        choice(&Settings::graph, {"proximity", "similarity", "dependency", "cooccurrence"},
               {"graph", "Graph", group,
                "Who plays with whom. proximity: words that stand near each other. similarity: words whose "
                "vectors are alike, as in the paper. dependency: words that are close in a sentence's tree. "
                "cooccurrence: words that often go together in a corpus."}),
        number(&Settings::nearWeight, 0, 100,
               {"near-weight", "Near weight", group,
                "The weight of the short-range term; the middle one has 1.", byProximity}),
        number(&Settings::nearRange, 0.1, 100,
               {"near-range", "Near range", group,
                "The distance, in tokens, over which the short-range term falls to 1/e.", byProximity}),
        number(&Settings::middleRange, 0.1, 1000,
               {"middle-range", "Middle range", group,
                "The distance over which the middle term falls to 1/e.", byProximity}),
        number(&Settings::farWeight, 0, 100,
               {"far-weight", "Far weight", group,
                "The weight of the long-range term, which carries the topic.", byProximity}),
        number(&Settings::farRange, 1, 5000,
               {"far-range", "Far range", group, "The distance over which the long-range term falls to 1/e.",
                byProximity}),
        number(&Settings::verbWeight, 0, 10,
               {"verb-weight", "Verb weight", group,
                "How much a verb counts as a neighbour; a noun counts 1.", byProximity}),
        number(&Settings::adjectiveWeight, 0, 10,
               {"adjective-weight", "Adjective weight", group, "How much an adjective counts as a neighbour.",
                byProximity}),
        number(&Settings::adverbWeight, 0, 10,
               {"adverb-weight", "Adverb weight", group, "How much an adverb counts as a neighbour.",
                byProximity}),
        number(
            &Settings::commonCount, 1, 1e6,
            {"common-count", "Common word", group,
             "The tag count at which a word is so common that it counts half as a neighbour.", byProximity}),
        number(&Settings::halfContext, 0, 1000,
               {"half-context", "Half context", group,
                "The total weight of neighbours at which they have half their full say. It keeps a short "
                "sentence from "
                "overruling the prior on a word or two.",
                [](const Settings& settings) { return settings.graph != GraphKind::Similarity; }}),
        number(&Settings::edgeThreshold, 0, 1,
               {"edge-threshold", "Edge threshold", group, "Words whose cosine is lower don't play together.",
                bySimilarity}),
        choice(&Settings::band, {"none", "both", "left", "attention"},
               {"band", "Local band", group,
                "Adds A's mean between words within ln n of each other. both: on both sides, before "
                "normalising, as the "
                "paper's code does. left: on the left, afterwards, as its text says. attention: the "
                "encoder's attention instead.",
                bySimilarity}),
        flag(&Settings::normaliseGraph,
             {"normalise-graph", "Normalise", group,
              "Divide each edge by the root of its two words' degrees.", bySimilarity}),
        setting::text(&Settings::cooccurrenceCorpus, {"wordnet"},
                      {"cooccurrence-corpus", "Corpus", group,
                       "Where co-occurrences are counted: wordnet, for its definitions and examples, or a "
                       "file or folder of text.",
                       is<&Settings::graph, GraphKind::Cooccurrence>}),
        number(&Settings::sameLemmaWeight, 0, 100,
               {"same-lemma-weight", "Same lemma", group,
                "The log odds that a word gains by taking the sense of its lemma's other occurrences."}),
        number(&Settings::window, 16, 5000,
               {"window", "Window", group,
                "Where A or Z is dense, a text with more players than this is played in overlapping windows.",
                usesWindowSetting}),
    };
}

std::vector<Setting> vectorSettings() {
    const std::string group = "Vectors";
    return {
        setting::text(&Settings::wordVectors, namesOf(wordSources()),
                      {"word-vectors", "Words", group,
                       "The vectors whose cosines make A: a name from `wsdg vectors list`, or a file.",
                       is<&Settings::graph, GraphKind::Similarity>}),
        setting::text(&Settings::senseVectors, namesOf(senseSources()),
                      {"sense-vectors", "Senses", group,
                       "The vectors whose cosines make Z: a name from `wsdg vectors list`, or a file."}),
        setting::text(&Settings::matrices, {},
                      {"matrices", "Matrices", group,
                       "An .npz file whose A, Z or evidence replace those that the settings make."}),
    };
}

std::vector<Setting> payoffSettings() {
    const std::string group = "Payoffs Z";
    return {
        choice(&Settings::centring, {"none", "global", "first-component"},
               {"centring", "Centring", group,
                "What is taken out of sense vectors before their cosine. global: the mean of all senses. "
                "first-component: the document's first principal component, as in the paper."}),
        flag(&Settings::clipPayoffs,
             {"clip-payoffs", "Clip at 0", group, "Count a negative cosine between two senses as 0."}),
        number(&Settings::mentionWeight, 0, 10,
               {"mention-weight", "Gloss mentions", group,
                "What a sense earns, beside the cosine, from a neighbour whose lemma its gloss or its "
                "relatives' glosses use."}),
        number(&Settings::modelPayoffWeight, 0, 100,
               {"model-payoff-weight", "Learnt payoffs", group,
                "The weight of the payoffs that the model has learnt, beside the cosine's 1.",
                is<&Settings::evidence, EvidenceKind::Model>}),
    };
}

std::vector<Setting> encoderSettings() {
    const std::string group = "Evidence";
    const auto hasEvidence = [](const Settings& settings) { return settings.evidence != EvidenceKind::None; };
    const std::vector<std::string> models = {"google-bert/bert-base-uncased",
                                             "google-bert/bert-base-cased",
                                             "google-bert/bert-large-uncased",
                                             "google-bert/bert-large-cased",
                                             "FacebookAI/roberta-base",
                                             "intfloat/e5-base-v2",
                                             "sentence-transformers/all-MiniLM-L6-v2",
                                             "sentence-transformers/all-MiniLM-L12-v2"};
    return {
        choice(&Settings::evidence, {"none", "glosses", "model"},
               {"evidence", "Own evidence", group,
                "What a word's own sentence says. glosses: how well the word, as the encoder reads it, "
                "matches each sense's gloss and examples. model: what a trained model makes of it."}),
        setting::text(&Settings::model, {"static", "trained"},
                      {"model", "Model", group, "A shipped model, or a file that `wsdg train` made.",
                       is<&Settings::evidence, EvidenceKind::Model>}),
        number(
            &Settings::evidenceWeight, 0, 1000,
            {"evidence-weight", "α", group, "The factor on that match in a word's own payoff.", hasEvidence}),
        number(&Settings::likeContextWeight, 0, 10,
               {"like-context-weight", "Like contexts", group,
                "How much words that are used alike draw each other to like senses, as a share of α.",
                hasEvidence}),
        setting::text(&Settings::encoder, models,
                      {"encoder", "Encoder", group,
                       "The model that reads words in their sentences: a Hugging Face name, or a folder.",
                       usesEncoder}),
        setting::text(&Settings::senseEncoder, models,
                      {"sense-encoder", "Sense encoder", group, "The model that makes encoded sense vectors.",
                       usesSenseEncoder}),
        choice(
            &Settings::precision, {"int8", "bf16", "f32"},
            {"precision", "Precision", group,
             "The numbers in which encoders multiply. int8 is the fastest; bf16 needs a processor that has "
             "it.",
             [](const Settings& settings) { return usesEncoder(settings) || usesSenseEncoder(settings); }}),
    };
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

}  // namespace

std::span<const Setting> allSettings() {
    static const std::vector<Setting> table = [] {
        std::vector<Setting> all;
        for (const auto group : {dynamicsSettings, priorSettings, graphSettings, vectorSettings,
                                 payoffSettings, encoderSettings}) {
            std::ranges::move(group(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

const Setting& findSetting(std::string_view name) {
    const std::string wanted = replaced(asciiLower(name), "_", "-");
    const auto table = allSettings();
    if (const auto found = std::ranges::find(table, wanted, &Setting::name); found != table.end())
        return *found;
    const auto distance = [&](const Setting& setting) { return editDistance(wanted, setting.name); };
    const Setting& nearest = *std::ranges::min_element(table, {}, distance);
    const bool isClose = distance(nearest) <= wanted.size() / 2;
    throw UsageError(fmt::format("unknown setting {}; {}`wsdg settings` lists them all", inQuotes(name),
                                 isClose ? fmt::format("did you mean '{}'? ", nearest.name) : ""));
}

}  // namespace wsdg
