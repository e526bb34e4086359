#include "experiment/vector_inspector.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "base/error.h"
#include "base/parallel.h"
#include "lexicon/sense_key.h"
#include "math/vector_ops.h"
#include "vectors/sense_names.h"
#include "wsd/built_vectors.h"

namespace wsdg {
namespace {

// Visits each sense that has a vector, a synset's senses together.
void forEachSenseVector(const WordNet& wordNet, const SenseVectors& vectors, const Job& job,
                        const std::function<void(SenseId, std::span<const float>)>& visit) {
    constexpr SynsetId synsetsPerBlock = 1024;
    for (SynsetId first = 0; first < wordNet.synsetCount(); first += synsetsPerBlock) {
        job.report("Reading the senses", first, wordNet.synsetCount());
        std::vector<SenseId> senses;
        for (SynsetId synset = first; synset < std::min(first + synsetsPerBlock, wordNet.synsetCount());
             ++synset)
            std::ranges::copy(wordNet.members(synset), std::back_inserter(senses));
        const SenseRows rows = vectors.rows(senses, {.stop = job.stop, .threads = job.threads});
        for (std::size_t index = 0; index < senses.size(); ++index) {
            const auto vector = rows.vectors[rows.rowOf[index]];
            if (dot(vector, vector) > 0) visit(senses[index], vector);
        }
    }
}

constexpr float noCosine = -2;

std::vector<std::uint32_t> highestCosines(const std::vector<float>& cosines, std::size_t count) {
    std::vector<std::uint32_t> order(cosines.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::uint32_t index) { return cosines[index] == noCosine; });
    count = std::min(count, order.size());
    std::ranges::partial_sort(order, order.begin() + static_cast<long>(count), {},
                              [&](std::uint32_t index) { return std::pair(-cosines[index], index); });
    order.resize(count);
    return order;
}

std::vector<SenseId> sensesOfWord(const WordNet& wordNet, const std::string& lemma) {
    std::vector<SenseId> senses;
    for (const Pos pos : allPos) {
        if (const auto entry = wordNet.findEntry(lemma, pos))
            std::ranges::copy(wordNet.senses(*entry), std::back_inserter(senses));
    }
    return senses;
}

}  // namespace

Table vectorsTable() {
    Table table{{{"Name"}, {"Kind"}, {"Description"}}};
    for (const auto& source : wordSources()) table.rows.push_back({source.name, "words", source.description});
    for (const auto& source : senseSources())
        table.rows.push_back({source.name, "senses", source.description});
    for (const UserTable& own : userTables())
        table.rows.push_back(
            {own.name, "yours", own.description.empty() ? own.path.string() : own.description});
    return table;
}

VectorInspector::VectorInspector(Resources& resources, const std::string& name, Settings settings,
                                 const Job& job)
    : resources_(resources), wordNet_(resources.wordNet(job)), name_(name), settings_(std::move(settings)) {
    settings_.senseVectors = name;
    if (findSource(wordSources(), name) != nullptr) {
        words_ = wordTableOf({resources, settings_, name, job});
    } else if (findSource(senseSources(), name) != nullptr) {
        hasSenses_ = true;
    } else {
        file_.emplace(requireUserTable(name), wordNet_, job);
        words_ = std::make_shared<WordTable>(file_->table());
        hasSenses_ = file_->senses().covered > 0;
    }
}

std::shared_ptr<const SenseVectors> VectorInspector::senses(Centring centring, const Job& job) const {
    Settings settings = settings_;
    settings.centring = centring;
    return resources_.senseVectors(settings, job);
}

VectorInfo VectorInspector::info(const Job& job) const {
    if (!words_) {
        const auto vectors = senses(settings_.centring, job);
        std::vector<bool> isCovered(wordNet_.senseCount());
        forEachSenseVector(wordNet_, *vectors, job, [&](SenseId sense, auto) { isCovered[sense] = true; });
        const Coverage coverage = senseCoverage(wordNet_, [&](SenseId sense) { return isCovered[sense]; });
        return {.count = coverage.covered, .dimensions = vectors->dimensions(), .senses = coverage};
    }
    VectorInfo info{words_->table().vectors().rows, words_->table().vectors().columns};
    if (!file_) {
        const auto rows = words_->rowsOfEntries(wordNet_);
        info.words = wordCoverage(wordNet_, [&](EntryId entry) { return rows[entry] != noRow; });
    } else if (!file_->holdsTokens()) {
        if (hasSenses_) info.senses = file_->senses();
        if (!hasSenses_ || file_->words().covered > 0) info.words = file_->words();
        info.obstacle = file_->obstacle();
    }
    return info;
}

Table VectorInspector::nearest(const std::string& query, std::size_t count, const Job& job) const {
    if (const auto sense = findSenseByName(wordNet_, query); sense && hasSenses_)
        return nearestSenses({*sense}, count, job);
    const std::string lemma = canonicalLemma(query);
    if (words_) {
        const std::uint32_t row = words_->table().keys().find(query).value_or(words_->rowOf(lemma));
        if (row != noRow) return nearestWords(row, count, job);
    }
    const auto queries = hasSenses_ ? sensesOfWord(wordNet_, lemma) : std::vector<SenseId>();
    if (queries.empty()) throw Error(name_, "has no vector for " + inQuotes(query));
    return nearestSenses(queries, count, job);
}

Table VectorInspector::nearestWords(std::uint32_t row, std::size_t count, const Job& job) const {
    const MatrixView vectors = words_->table().vectors();
    std::vector<float> query(vectors.columns);
    words_->addUnit(query, 1, row);
    std::vector<float> cosines(vectors.rows, noCosine);
    parallelBlocks(vectors.rows, 4096, job, [&](std::size_t begin, std::size_t end) {
        for (std::size_t other = begin; other < end; ++other) {
            const float length = std::sqrt(dot(vectors[other], vectors[other]));
            if (other != row && length > 0) cosines[other] = dot(query, vectors[other]) / length;
        }
    });
    Table table{{{"Neighbour"}, {"Cosine", 3}}};
    for (const std::uint32_t other : highestCosines(cosines, count))
        table.rows.push_back({std::string(words_->table().keys()[other]), numberCell(cosines[other])});
    return table;
}

Table VectorInspector::nearestSenses(const std::vector<SenseId>& queries, std::size_t count,
                                     const Job& job) const {
    const auto vectors = senses(settings_.centring, job);
    const SenseRows wanted = vectors->rows(queries, job);
    // Each synset counts once, by its nearest sense.
    std::vector cosines(queries.size(), std::vector(wordNet_.synsetCount(), noCosine));
    std::vector closest(queries.size(), std::vector<SenseId>(wordNet_.synsetCount()));
    forEachSenseVector(wordNet_, *vectors, job, [&](SenseId sense, std::span<const float> vector) {
        const SynsetId synset = wordNet_.synsetOf(sense);
        for (std::size_t query = 0; query < queries.size(); ++query) {
            const float cosine = dot(wanted.vectors[wanted.rowOf[query]], vector);
            if (synset == wordNet_.synsetOf(queries[query]) || cosine <= cosines[query][synset]) continue;
            cosines[query][synset] = cosine;
            closest[query][synset] = sense;
        }
    });
    Table table{{{"Sense"}, {"Neighbour"}, {"Cosine", 3}, {"Gloss"}}};
    for (std::size_t query = 0; query < queries.size(); ++query) {
        const auto own = wanted.vectors[wanted.rowOf[query]];
        for (const SynsetId synset : highestCosines(cosines[query], dot(own, own) > 0 ? count : 0)) {
            table.rows.push_back({wordNet_.name(queries[query]), wordNet_.name(closest[query][synset]),
                                  numberCell(cosines[query][synset]),
                                  std::string(wordNet_.definition(synset))});
        }
    }
    if (table.rows.empty()) throw Error(name_, "has no neighbours for " + wordNet_.name(queries.front()));
    return table;
}

KeyedRows VectorInspector::rows(const Job& job) const {
    KeyedRows rows;
    if (!hasSenses_) {
        const VectorTable& table = words_->table();
        for (std::uint32_t row = 0; row < table.keys().size(); ++row)
            rows.keys.emplace_back(table.keys()[row]);
        rows.vectors = Matrix::copyOf(table.vectors());
        return rows;
    }
    const auto vectors = senses(Centring::None, job);
    Matrix all = Matrix::uninitialised(wordNet_.senseCount(), vectors->dimensions());
    forEachSenseVector(wordNet_, *vectors, job, [&](SenseId sense, std::span<const float> vector) {
        std::ranges::copy(vector, all[rows.keys.size()].begin());
        rows.keys.emplace_back(wordNet_.key(sense));
    });
    rows.vectors = rows.keys.size() == all.rows() ? std::move(all)
                                                  : Matrix::copyOf(all.view().rowRange(0, rows.keys.size()));
    return rows;
}

}  // namespace wsdg
