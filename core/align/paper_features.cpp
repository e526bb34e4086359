#include "align/paper_features.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "align/encoded_features.h"
#include "align/overlap.h"
#include "align/parses.h"
#include "align/transport.h"
#include "base/error.h"
#include "base/parallel.h"
#include "lexicon/morphology.h"
#include "math/vector_ops.h"
#include "text/unicode.h"
#include "vectors/vector_file.h"
#include "vectors/word_table.h"

namespace wsdg::align {
namespace {

// Sets a feature for each pair, from its two senses.
template <class Measure>
void addMeasure(const Task& task, const std::string& name, FeatureTable& table, const Job& job,
                Measure measure) {
    const auto column = table.add(name);
    parallelBlocks(column.size(), 256, job, [&](std::size_t begin, std::size_t end) {
        for (auto at = begin; at < end; ++at)
            column[at] = static_cast<float>(measure(task.pairs[at].left, task.pairs[at].right));
    });
}

double sharedCount(const std::set<std::string>& one, const std::set<std::string>& other) {
    return static_cast<double>(
        std::ranges::count_if(one, [&](const std::string& word) { return other.contains(word); }));
}

float synsetsOf(const WordNet& wordNet, const std::string& word) {
    std::size_t count = 0;
    for (const Pos pos : allPos) {
        for (const EntryId entry : baseForms(wordNet, word, pos)) count += wordNet.senses(entry).size();
    }
    return static_cast<float>(count);
}

void addSynsetCounts(const Task& task, std::span<const Words> words, const WordNet& wordNet,
                     FeatureTable& table, const Job& job) {
    std::vector<float> ofHeadword;
    for (const Entry& entry : task.entries)
        ofHeadword.insert(ofHeadword.end(), entry.senses(),
                          synsetsOf(wordNet, replaced(entry.lemma, " ", "_")));
    addMeasure(task, "headword synsets", table, job, [&](auto left, auto) { return ofHeadword[left]; });
    std::vector<float> means(words.size());
    for (std::size_t sense = 0; sense < words.size(); ++sense) {
        for (const std::string& word : words[sense])
            means[sense] += synsetsOf(wordNet, word) / static_cast<float>(words[sense].size());
    }
    table.addOfSenses("mean synsets", means, task);
}

void addTreeFeatures(const Task& task, std::span<const Parse> parses, FeatureTable& table, const Job& job) {
    addMeasure(task, "same root word", table, job, [&](auto left, auto right) {
        return !parses[left].root.empty() && parses[left].root == parses[right].root;
    });
    std::vector<float> depths;
    std::vector<float> kinds;
    for (const Parse& parse : parses) {
        depths.push_back(static_cast<float>(parse.depth));
        kinds.push_back(static_cast<float>(
            std::ranges::count_if(parse.tagCounts, [](float count) { return count > 0; })));
    }
    table.addOfSenses("dependency depth", depths, task);
    table.addOfSenses("POS counts", kinds, task);
    for (std::size_t tag = 0; tag < countedTags.size(); ++tag) {
        addMeasure(task, fmt::format("POS count difference: {}", countedTags[tag]), table, job,
                   [&](auto left, auto right) {
                       return parses[left].tagCounts[tag] - parses[right].tagCounts[tag];
                   });
    }
}

std::vector<float> directionOf(MatrixView rows) {
    std::vector<float> total(rows.columns);
    for (std::size_t row = 0; row < rows.rows; ++row) addScaled(total, 1, rows[row]);
    normalise(total);
    return total;
}

// Between unit vectors, which are at most 2 apart.
double moversDistance(const Matrix& left, const Matrix& right) {
    if (left.rows() == 0 || right.rows() == 0) return 2;
    Matrix costs(left.rows(), right.rows());
    for (std::size_t at = 0; at < costs.size(); ++at)
        costs.data()[at] =
            std::sqrt(std::max(0.0F, 2 - 2 * dot(left[at / right.rows()], right[at % right.rows()])));
    return transportCost(costs);
}

}  // namespace

void PaperDescriber::addVectorFeatures(const Task& task, std::span<const Words> words, FeatureTable& table,
                                       const Job& job) const {
    const auto file =
        vectorFile_.empty() ? nullptr : std::make_unique<WordTable>(openVectorFile(vectorFile_, job));
    const MatrixView vectors = file ? file->table().vectors() : trainedVectors_.vectors.view();
    StringMap<std::uint32_t> trainedRows;
    for (const std::string& word : trainedVectors_.keys) trainedRows.emplace(word, trainedRows.size());
    const auto vectorsOf = [&](const Words& text, bool keepsStopWords) {
        std::vector<std::uint32_t> rows;
        for (const std::string& word : text) {
            const auto found = trainedRows.find(word);
            const std::uint32_t row = file                         ? file->rowOf(word)
                                      : found != trainedRows.end() ? found->second
                                                                   : noRow;
            if (row != noRow && (keepsStopWords || !stopWords_.contains(word))) rows.push_back(row);
        }
        Matrix own = learn::gatherRows(vectors, rows);
        normaliseRows(own);
        return own;
    };
    std::vector<Matrix> ofWords;
    std::vector<std::vector<float>> means;
    std::vector<float> toHeadword(words.size());
    for (const Entry& entry : task.entries) {
        const Matrix parts = vectorsOf(definitionWords(entry.lemma, wordsRead), true);
        const auto headword = directionOf(parts);
        for (auto sense = entry.firstSense; sense < entry.firstSense + entry.senses(); ++sense) {
            const Matrix& own = ofWords.emplace_back(vectorsOf(words[sense], false));
            means.push_back(directionOf(own));
            for (std::size_t row = 0; row < own.rows(); ++row)
                toHeadword[sense] = std::max(toHeadword[sense], dot(own[row], headword));
        }
    }
    addMeasure(task, "cosine", table, job,
               [&](auto left, auto right) { return dot(means[left], means[right]); });
    addMeasure(task, "similarity to the headword", table, job,
               [&](auto left, auto right) { return toHeadword[left] - toHeadword[right]; });
    if (wants("word mover's distance"))
        addMeasure(task, "word mover's distance", table, job,
                   [&](auto left, auto right) { return moversDistance(ofWords[left], ofWords[right]); });
}

FeatureTable PaperDescriber::describe(const Task& task, const Annotations& annotations,
                                      const Job& job) const {
    TermCounts counts(storedCounts_);
    counts.add(wordsOfAll(task.definitions, job), nullptr, job);
    return describe(task, annotations, counts, job);
}

FeatureTable PaperDescriber::describe(const Task& task, const Annotations& annotations,
                                      const TermCounts& counts, const Job& job) const {
    if (readsConllu_ && annotations.conllu.empty())
        throw Error(
            "the model was trained with CoNLL-U, so it needs that of these definitions too: give --conllu");
    const auto words = wordsOfAll(task.definitions, job);
    const auto wordNet =
        language_ == "en" ? std::make_unique<WordNet>(WordNet::defaultFolder(), job) : nullptr;
    const auto parses = readsConllu_ ? readParses(task.definitions, annotations.conllu)
                        : wordNet    ? parseEnglish(task.definitions, *wordNet, job)
                                     : std::vector<Parse>(words.size());
    std::vector<std::set<std::string>> forms(words.size());
    std::vector<std::set<std::string>> lemmas;
    std::vector<float> semicolons;
    for (std::size_t sense = 0; sense < words.size(); ++sense) {
        for (const std::string& word : words[sense]) forms[sense].insert(word);
        const auto& parsed = parses[sense].lemmas;
        lemmas.push_back(parsed.empty() ? forms[sense] : std::set(parsed.begin(), parsed.end()));
        std::erase_if(lemmas.back(), [&](const std::string& lemma) { return stopWords_.contains(lemma); });
        semicolons.push_back(static_cast<float>(std::ranges::count(task.definitions[sense], ';')));
    }

    FeatureTable table(task.pairs.size());
    const auto add = [&](const std::string& name, auto measure) {
        addMeasure(task, name, table, job, measure);
    };
    add("Jaccard", [&](auto left, auto right) {
        const double shared = sharedCount(forms[left], forms[right]);
        return shared / std::max(1.0, static_cast<double>(forms[left].size() + forms[right].size()) - shared);
    });
    std::ranges::copy(measureOverlap(task, words, TermKind::Word, counts, nullptr, job).cosine,
                      table.add("tf-idf").begin());
    add("same first word", [&](auto left, auto right) {
        return !words[left].empty() && !words[right].empty() && words[left][0] == words[right][0];
    });
    add("length difference",
        [&](auto left, auto right) { return std::ssize(words[left]) - std::ssize(words[right]); });
    add("matching lemmas", [&](auto left, auto right) {
        return sharedCount(lemmas[left], lemmas[right]) /
               std::max(1.0, static_cast<double>(words[left].size() + words[right].size()));
    });
    table.addOfSenses("semicolons", semicolons, task);
    for (const Pos pos : allPos) {
        const auto column = table.add(fmt::format("headword POS: {}", posName(pos)));
        for (std::size_t at = 0; at < column.size(); ++at)
            column[at] = task.entries[task.pairs[at].entry].pos == posName(pos) ? 1 : 0;
    }
    addVectorFeatures(task, words, table, job);
    addTreeFeatures(task, parses, table, job);
    if (wordNet) addSynsetCounts(task, words, *wordNet, table, job);
    if (wants("contextual similarity") && !encoders_.empty()) {
        std::vector<std::vector<float>> directions;
        encodeEntries(task, Encoder(fetchModel(encoders_[0], job), Precision::Int8), job,
                      [&](const auto&, std::span<Matrix> senses) {
                          for (const Matrix& vectors : senses) directions.push_back(directionOf(vectors));
                      });
        add("contextual similarity",
            [&](auto left, auto right) { return dot(directions[left], directions[right]); });
    }
    table.keepIf([&](std::string_view name) { return wants(name.substr(0, name.find(':'))); });
    return table;
}

}  // namespace wsdg::align
