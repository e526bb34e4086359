#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "io/read_file.h"
#include "workspace/stored_corpus.h"
#include "workspace/workspace.h"

namespace wsdg {
namespace {

constexpr const char* selectSummaries = R"(
    SELECT runs.id, runs.name, notes, settings, system, prior, is_oracle, program_version, digests,
           finished_at, seconds, instances, answered, correct, f1_before_game, is_deleted,
           corpora.name, source, gold_source, digest, corpus
    FROM runs JOIN corpora ON corpora.id = corpus WHERE ?1 IS NULL OR runs.id = ?1 ORDER BY runs.id)";

[[noreturn]] void throwNoRun(const std::filesystem::path& path, std::int64_t id) {
    throw Error(path.string(), fmt::format("there is no run {}", id));
}

/// Settings that this program doesn't know must not keep a run's answers from being read.
void readConfiguration(const std::string& toml, RunInfo& run) {
    try {
        run.configuration = Configuration::fromToml(toml, "settings");
    } catch (const Error&) {
        run.system = "wsdg " + run.programVersion;
    }
}

RunSummary summaryOfRow(const Query& row) {
    RunSummary run{{.id = row.integer(0),
                    .name = row.text(1),
                    .notes = row.text(2),
                    .system = row.text(4),
                    .prior = row.text(5),
                    .isOracle = row.integer(6) != 0,
                    .programVersion = row.text(7),
                    .finishedAt = row.text(9),
                    .seconds = row.real(10)}};
    if (!row.isNull(3)) readConfiguration(row.text(3), run);
    const auto digests = nlohmann::json::parse(row.text(8), nullptr, false);
    for (const auto& [input, digest] : digests.items()) {
        if (digest.is_string()) run.digests[input] = digest;
    }
    run.score = {.correct = row.real(13), .answered = row.index(12), .instances = row.index(11)};
    if (!row.isNull(14)) run.f1BeforeGame = row.real(14);
    run.isDeleted = row.integer(15) != 0;
    run.corpusName = row.text(16);
    run.corpusSource = row.text(17);
    run.goldSource = row.text(18);
    run.corpusDigest = row.text(19);
    return run;
}

void storeAnswers(SQLite::Database& database, std::int64_t id, const Run& run, const WordNet& wordNet) {
    Query insert(database, "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const RunAnswer& answer : run.answers) {
        const auto& gold = run.termOf(answer).gold;
        insert.run(
            id, answer.document, answer.term, unlessEmpty(keysOf(answer.senses, wordNet)), answer.probability,
            unlessEmpty(std::string(answer.senseBeforeGame ? wordNet.key(*answer.senseBeforeGame) : "")),
            gold.empty() ? std::nullopt : std::optional(credit(gold, answer.senses)));
    }
}

void loadAnswers(SQLite::Database& database, Run& run, const WordNet& wordNet) {
    Query rows(database,
               "SELECT document, term, senses, probability, sense_before_game FROM answers "
               "WHERE run = ? ORDER BY document, term");
    rows.with(run.id);
    run.answers = blankAnswers(*run.corpus);
    for (RunAnswer& answer : run.answers) {
        requireSound(rows.nextRow() && rows.index(0) == answer.document && rows.index(1) == answer.term);
        answer.senses = sensesOfKeys(rows.text(2), wordNet);
        if (!rows.isNull(3)) answer.probability = static_cast<float>(rows.real(3));
        for (const SenseId sense : sensesOfKeys(rows.text(4), wordNet)) answer.senseBeforeGame = sense;
    }
}

std::string rescue(const Run& run, const WordNet& wordNet, const Job& job) {
    try {
        const Workspace unnamed(Workspace::unnamedPath());
        return fmt::format("the new run is kept as run {} of {}", unnamed.add(run, wordNet, job),
                           unnamed.path().string());
    } catch (const Error&) {
        return "the new run is not saved";
    }
}

template <class Value>
void updateRuns(const std::filesystem::path& path, const char* sql, const Value& value,
                std::span<const std::int64_t> ids) {
    withDatabase(path, Access::Write, [&](SQLite::Database& database) {
        Query update(database, sql);
        for (const std::int64_t id : ids) {
            if (update.run(value, id) == 0) throwNoRun(path, id);
        }
    });
}

}  // namespace

std::int64_t Workspace::add(const Run& run, const WordNet& wordNet, const Job& job) const {
    return insert(run, summaryOf(run), wordNet, job);
}

std::int64_t Workspace::addScoreOnly(const Run& run, const WordNet& wordNet) const {
    const SourcedCorpus& corpus = *run.corpus;
    const SourcedCorpus empty{Corpus{corpus.name}, corpus.source, corpus.goldSource, corpus.digest};
    const RunInfo& info = run;
    return insert({info, std::make_shared<SourcedCorpus>(empty)}, summaryOf(run), wordNet, {});
}

std::int64_t Workspace::insert(const Run& run, const RunSummary& summary, const WordNet& wordNet,
                               const Job& job) const {
    const auto& configuration = run.configuration;
    std::int64_t id = 0;
    withDatabase(path_, Access::Write, [&](SQLite::Database& database) {
        const std::int64_t corpus = storeCorpus(database, *run.corpus, wordNet, job);
        Query(database,
              "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)")
            .run(run.name, run.notes, corpus, unlessEmpty(configuration ? configuration->preset : ""),
                 unlessEmpty(configuration ? configuration->toToml() : ""), unlessEmpty(run.system),
                 unlessEmpty(run.prior), run.isOracle, run.programVersion, nlohmann::json(run.digests).dump(),
                 run.finishedAt, run.seconds, summary.score.instances, summary.score.answered,
                 summary.score.correct, summary.f1(), summary.f1BeforeGame);
        id = database.getLastInsertRowid();
        storeAnswers(database, id, run, wordNet);
    });
    return id;
}

std::int64_t Workspace::addOrRescue(const Run& run, const WordNet& wordNet, const Job& job) const try {
    return add(run, wordNet, job);
} catch (const Error& error) {
    throw Error(fmt::format("{}; {}", error.what(), rescue(run, wordNet, job)));
}

std::vector<RunSummary> Workspace::runs() const {
    std::vector<RunSummary> runs;
    withDatabase(path_, Access::Read, [&](SQLite::Database& database) {
        for (Query rows(database, selectSummaries); rows.nextRow();) runs.push_back(summaryOfRow(rows));
    });
    return runs;
}

Run Workspace::load(std::int64_t id, const WordNet& wordNet, const Job& job) const {
    Run run;
    withDatabase(path_, Access::Read, [&](SQLite::Database& database) {
        Query row(database, selectSummaries);
        if (!row.with(id).nextRow()) throwNoRun(path_, id);
        const RunSummary summary = summaryOfRow(row);
        const std::int64_t corpus = row.integer(20);
        run = {summary.info(), corpora_->get(summary.corpusDigest + std::to_string(corpus),
                                             [&] { return loadCorpus(database, corpus, wordNet, job); })};
        loadAnswers(database, run, wordNet);
    });
    return run;
}

void Workspace::rename(std::int64_t id, const std::string& name) const {
    if (trimmed(name).empty()) throw Error("a run needs a name");
    updateRuns(path_, "UPDATE runs SET name = ? WHERE id = ?", checkedText(name, "the name"), {&id, 1});
}

void Workspace::setNotes(std::int64_t id, const std::string& notes) const {
    updateRuns(path_, "UPDATE runs SET notes = ? WHERE id = ?", checkedText(notes, "the notes"), {&id, 1});
}

void Workspace::setDeleted(std::span<const std::int64_t> ids, bool isDeleted) const {
    updateRuns(path_, "UPDATE runs SET is_deleted = ? WHERE id = ?", isDeleted, ids);
}

int Workspace::purge() const {
    int count = 0;
    withDatabase(path_, Access::Write, [&](SQLite::Database& database) {
        database.exec("DELETE FROM answers WHERE run IN (SELECT id FROM runs WHERE is_deleted)");
        count = database.exec("DELETE FROM runs WHERE is_deleted");
        removeUnusedCorpora(database);
    });
    withDatabase(path_, Access::Maintain, [](SQLite::Database& database) { database.exec("VACUUM"); });
    return count;
}

}  // namespace wsdg
