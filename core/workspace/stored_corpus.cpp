#include "workspace/stored_corpus.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "corpus/key_file.h"

namespace wsdg {
namespace {

void storeTokens(Query& insert, std::int64_t corpus, std::size_t place, const Document& document) {
    for (std::uint32_t index = 0; index < document.tokens.size(); ++index) {
        const Token& token = document.tokens[index];
        insert.run(corpus, place, index, document.sentenceOf(index), token.begin, token.end, token.lemma,
                   token.tag, token.head < 0 ? std::nullopt : std::optional(token.head),
                   unlessEmpty(token.relation));
    }
}

void storeTerms(Query& insert, std::int64_t corpus, std::size_t place, const Document& document,
                const WordNet& wordNet) {
    for (std::uint32_t index = 0; index < document.terms.size(); ++index) {
        const Term& term = document.terms[index];
        // An entry is stored as its first sense's key, since it may differ from the lemma and part of speech.
        const std::string entry(term.entry ? wordNet.key(wordNet.senses(*term.entry).front()) : "");
        insert.run(corpus, place, index, term.firstToken, term.lastToken, term.isSplit, term.lemma,
                   std::string(1, posLetter(term.pos)), unlessEmpty(entry), unlessEmpty(term.id),
                   unlessEmpty(keysOf(term.gold, wordNet)));
    }
}

void loadTokens(Query& rows, Document& document) {
    while (rows.nextRow()) {
        const auto index = static_cast<std::uint32_t>(document.tokens.size());
        if (index == 0 || rows.index(0) >= document.sentenceStarts.size()) {
            requireSound(rows.index(0) <= document.sentenceStarts.size() + document.text.size());
            document.sentenceStarts.resize(rows.index(0) + 1, index);
        }
        const Token& token = document.tokens.emplace_back(Token{.begin = rows.index(1),
                                                                .end = rows.index(2),
                                                                .lemma = rows.text(3),
                                                                .tag = rows.text(4),
                                                                .head = static_cast<int>(rows.integer(5)),
                                                                .relation = rows.text(6)});
        requireSound(token.begin <= token.end && token.end <= document.text.size());
    }
    for (std::uint32_t index = 0; index < document.tokens.size(); ++index) {
        const int head = document.tokens[index].head;
        requireSound(head < 0 || (head < std::ssize(document.tokens) &&
                                  document.sentenceOf(head) == document.sentenceOf(index)));
    }
}

void loadTerms(Query& rows, Document& document, const WordNet& wordNet) {
    while (rows.nextRow()) {
        const auto pos = parsePos(rows.text(4));
        requireSound(pos && rows.index(0) <= rows.index(1) && rows.index(1) < document.tokens.size());
        requireSound(document.terms.empty() || document.terms.back().firstToken <= rows.index(0));
        Term& term = document.terms.emplace_back(Term{.firstToken = rows.index(0),
                                                      .lastToken = rows.index(1),
                                                      .lemma = rows.text(3),
                                                      .pos = *pos,
                                                      .id = rows.text(6),
                                                      .gold = sensesOfKeys(rows.text(7), wordNet),
                                                      .isSplit = rows.integer(2) != 0});
        for (const SenseId sense : sensesOfKeys(rows.text(5), wordNet)) term.entry = wordNet.entryOf(sense);
    }
}

}  // namespace

void requireSound(bool condition) {
    if (!condition) throw SQLite::Exception("", SQLITE_CORRUPT);
}

std::int64_t storeCorpus(SQLite::Database& database, const SourcedCorpus& corpus, const WordNet& wordNet,
                         const Job& job) {
    Query known(database, "SELECT id FROM corpora WHERE (digest, name, source, gold_source) = (?, ?, ?, ?)");
    if (known.with(corpus.digest, corpus.name, corpus.source, corpus.goldSource).nextRow())
        return known.integer(0);

    Query(database, "INSERT INTO corpora (digest, name, source, gold_source) VALUES (?, ?, ?, ?)")
        .run(corpus.digest, corpus.name, corpus.source, corpus.goldSource);
    const std::int64_t id = database.getLastInsertRowid();
    Query documents(database, "INSERT INTO documents VALUES (?, ?, ?, ?, ?)");
    Query tokens(database, "INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Query terms(database, "INSERT INTO terms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t place = 0; place < corpus.documents.size(); ++place) {
        job.report("Saving the corpus", place, corpus.documents.size());
        const Document& document = corpus.documents[place];
        documents.run(id, place, document.id, document.text, document.isInTagCounts);
        storeTokens(tokens, id, place, document);
        storeTerms(terms, id, place, document, wordNet);
    }
    return id;
}

SharedCorpus loadCorpus(SQLite::Database& database, std::int64_t id, const WordNet& wordNet, const Job& job) {
    Query head(database,
               "SELECT name, source, gold_source, digest, (SELECT count(*) FROM documents WHERE corpus = ?1) "
               "FROM corpora WHERE id = ?1");
    requireSound(head.with(id).nextRow());
    SourcedCorpus corpus{Corpus{.name = head.text(0)}, head.text(1), head.text(2), head.text(3)};

    Query documents(database,
                    "SELECT document, name, text, is_in_tag_counts FROM documents WHERE corpus = ? "
                    "ORDER BY document");
    Query tokens(database,
                 "SELECT sentence, begin_byte, end_byte, lemma, tag, coalesce(head, -1), relation "
                 "FROM tokens WHERE corpus = ? AND document = ? ORDER BY token");
    Query terms(database,
                "SELECT first_token, last_token, is_split, lemma, pos, entry, instance, gold "
                "FROM terms WHERE corpus = ? AND document = ? ORDER BY term");
    for (documents.with(id); documents.nextRow();) {
        const std::size_t place = corpus.documents.size();
        job.report("Opening the corpus", place, head.index(4));
        requireSound(documents.index(0) == place);
        Document& document = corpus.documents.emplace_back(Document{
            .id = documents.text(1), .text = documents.text(2), .isInTagCounts = documents.integer(3) != 0});
        loadTokens(tokens.with(id, place), document);
        loadTerms(terms.with(id, place), document, wordNet);
    }
    return std::make_shared<const SourcedCorpus>(std::move(corpus));
}

void removeUnusedCorpora(SQLite::Database& database) {
    for (const char* table : {"documents", "tokens", "terms"}) {
        database.exec(fmt::format("DELETE FROM {} WHERE corpus NOT IN (SELECT corpus FROM runs)", table));
    }
    database.exec("DELETE FROM corpora WHERE id NOT IN (SELECT corpus FROM runs)");
}

}  // namespace wsdg
