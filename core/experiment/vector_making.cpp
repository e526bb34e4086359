#include "experiment/vector_making.h"

#include <fmt/format.h>

#include "base/error.h"
#include "experiment/sourced_corpus.h"
#include "input/input.h"
#include "math/vector_ops.h"
#include "vectors/imported_table.h"
#include "vectors/retrofit.h"
#include "wsd/built_vectors.h"
#include "wsd/game_arrays.h"
#include "wsd/game_builder.h"
#include "wsd/windows.h"

namespace wsdg {
namespace {

void requireNewTableName(const std::string& name) {
    if (isSourceName(name))
        throw UsageError(fmt::format("{} names built-in vectors; choose another name", inQuotes(name)));
    requireFreeName(name);
}

void addCorpusTo(TrainingText& text, const std::string& source, Resources& resources, const Job& job) {
    const WordNet& wordNet = resources.wordNet(job);
    if (!std::filesystem::exists(source)) {
        const SharedCorpus corpus = resolveCorpus(source, wordNet, job);
        for (const Document& document : corpus->documents) text.add(document);
        return;
    }
    std::size_t count = 0;
    const auto add = [&](Record record) {
        job.report("Reading " + source, ++count);
        annotateRecord(record, resources.annotator(job), job);
        text.add(record.document);
    };
    const bool isLongText = source.ends_with(".txt") && std::filesystem::file_size(source) > documentLimit;
    readInput(source, isLongText ? InputFormat::Lines : InputFormat::Detect, wordNet,
              {add, [](const Error& error) { throw Error(error); }}, job);
}

KeyedRows retrofitAsAsked(const WordRecipe& recipe, const VectorRequest& request) {
    if (!recipe.corpora.empty()) throw UsageError("retrofitting reads a lexicon, not a corpus");
    const auto words = wordTableOf(request);
    const WordNet& wordNet = request.resources.wordNet(request.job);
    return recipe.lexicon.empty() ? retrofitToWordNet(*words, wordNet, request.job)
                                  : retrofitToLexicon(*words, wordNet, recipe.lexicon, request.job);
}

// A term's vector goes to each of its tokens; other tokens keep zeros.
Matrix tokenVectors(const WordVectors& vectors, const Corpus& corpus, std::size_t tokens, const Job& job) {
    Matrix all;
    std::size_t first = 0;
    for (const Document& document : corpus.documents) {
        job.report("Exporting", first, tokens);
        const auto terms = document.playingTerms();
        const Matrix rows = vectors.rows(document, terms, job);
        if (all.size() == 0) all = Matrix(tokens, rows.columns());
        for (std::size_t row = 0; row < terms.size(); ++row) {
            for (const std::uint32_t token : tokensOfTerm(document.terms[terms[row]]))
                addScaled(all[first + token], 1, rows[row]);
        }
        first += document.tokens.size();
    }
    return all;
}

}  // namespace

void addVectorFile(Resources& resources, const UserTable& table, const Job& job) {
    requireNewTableName(table.name);
    UserTable whole = tableAtPath(std::filesystem::absolute(table.path));
    whole.name = table.name;
    if (!table.keyMap.empty()) whole.keyMap = std::filesystem::absolute(table.keyMap);
    const ImportedTable imported(whole, resources.wordNet(job), job);
    const bool hasWords = imported.holdsTokens() || imported.words().covered > 0;
    if (!table.keyMap.empty() || !hasWords) imported.requireSenses();
    addUserTable(whole);
}

void buildWordTable(Resources& resources, const WordRecipe& recipe, const Settings& settings,
                    const Job& job) {
    requireNewTableName(recipe.name);
    if (recipe.method == "retrofitted" || recipe.method.starts_with("retrofitted:")) {
        const std::string lexicon = recipe.lexicon.empty() ? "WordNet" : recipe.lexicon.filename().string();
        return addUserTable(recipe.name, fmt::format("{} to {}", recipe.method, lexicon),
                            retrofitAsAsked(recipe, {resources, settings, argumentOf(recipe.method), job}));
    }
    const WordTrainer* trainer = findWordTrainer(recipe.method);
    if (trainer == nullptr)
        throw UsageError(
            "only lsa, lsa-pos, word2vec, word2vec-pos and retrofitted build a table of your own");
    if (!recipe.lexicon.empty()) throw UsageError("only retrofitting reads a lexicon");
    if (recipe.options.dimensions < 2 || recipe.options.dimensions > TrainingOptions::mostDimensions ||
        recipe.options.epochs < 1)
        throw UsageError(fmt::format("a table has from 2 to {} dimensions, and trains for at least one epoch",
                                     TrainingOptions::mostDimensions));

    TrainingText text = glossText(resources, job);
    std::string description = trainer->name + " on the glosses";
    for (const std::string& corpus : recipe.corpora) {
        addCorpusTo(text, corpus, resources, job);
        description += ", " + std::filesystem::path(corpus).filename().string();
    }
    addUserTable(recipe.name, description,
                 trainer->train(text.numbered(trainer->usesTags), recipe.options, job));
}

void exportTokens(Resources& resources, const Corpus& corpus, const Settings& settings, bool withVectors,
                  const std::filesystem::path& path, const Job& job) {
    NpzWriter writer(path);
    std::vector<std::string> labels;
    std::vector<std::string> words;
    std::vector<std::string> documents;
    std::vector<std::uint32_t> sentences;
    std::uint32_t sentence = 0;
    for (const Document& document : corpus.documents) {
        const TokenKeys keys(document);
        for (const Token& token : document.tokens) labels.push_back(keys.of(token));
        for (std::size_t index = 0; index < document.sentenceStarts.size(); ++index, ++sentence) {
            for (const Token& token : document.sentence(index)) words.emplace_back(document.textOf(token));
            sentences.resize(words.size(), sentence);
        }
        documents.resize(words.size(), document.id);
    }
    writer.add("labels", labels);
    writer.add("words", words);
    writer.add("sentences", sentences);
    writer.add("documents", documents);
    if (withVectors) {
        const auto vectors = resources.wordVectors(settings, job);
        if (!vectors) throw UsageError("sense-mean has no vectors of its own; export the sense vectors");
        writer.add("vectors", tokenVectors(*vectors, corpus, labels.size(), job).view());
    }
    writer.commit();
}

void exportGames(Resources& resources, const Corpus& corpus, const Settings& settings,
                 const std::filesystem::path& path, const Job& job) {
    NpzWriter writer(path);
    const GameBuilder builder(resources, settings, job);
    std::size_t games = 0;
    for (const Document& document : corpus.documents) {
        job.report("Exporting", &document - corpus.documents.data(), corpus.documents.size());
        for (const Window& window : windowsOf(document, settings)) {
            if (window.terms.empty()) continue;
            writeGameArrays(writer, fmt::format("{}/", games++), resources.wordNet(job), document,
                            builder.build(document, window.terms, job));
        }
    }
    writer.commit();
}

}  // namespace wsdg
