-- The schema of a workspace, version 1. docs/workspace.md explains it.
CREATE TABLE corpora (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    gold_source TEXT NOT NULL,
    digest TEXT NOT NULL,
    UNIQUE (digest, name, source, gold_source)
);

CREATE TABLE documents (
    corpus INTEGER NOT NULL REFERENCES corpora,
    document INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    is_in_tag_counts INTEGER NOT NULL,
    PRIMARY KEY (corpus, document)
);

CREATE TABLE tokens (
    corpus INTEGER NOT NULL REFERENCES corpora,
    document INTEGER NOT NULL,
    token INTEGER NOT NULL,
    sentence INTEGER NOT NULL,
    begin_byte INTEGER NOT NULL,
    end_byte INTEGER NOT NULL,
    lemma TEXT NOT NULL,
    tag TEXT NOT NULL,
    head INTEGER,
    relation TEXT,
    PRIMARY KEY (corpus, document, token)
) WITHOUT ROWID;

CREATE TABLE terms (
    corpus INTEGER NOT NULL REFERENCES corpora,
    document INTEGER NOT NULL,
    term INTEGER NOT NULL,
    first_token INTEGER NOT NULL,
    last_token INTEGER NOT NULL,
    is_split INTEGER NOT NULL,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    entry TEXT,
    instance TEXT,
    gold TEXT,
    PRIMARY KEY (corpus, document, term)
) WITHOUT ROWID;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    notes TEXT NOT NULL,
    corpus INTEGER NOT NULL REFERENCES corpora,
    preset TEXT,
    settings TEXT,
    system TEXT,
    prior TEXT,
    is_oracle INTEGER NOT NULL,
    program_version TEXT NOT NULL,
    digests TEXT NOT NULL,
    finished_at TEXT NOT NULL,
    seconds REAL NOT NULL,
    instances INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    correct REAL NOT NULL,
    f1 REAL,
    f1_before_game REAL,
    is_deleted INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE answers (
    run INTEGER NOT NULL REFERENCES runs,
    document INTEGER NOT NULL,
    term INTEGER NOT NULL,
    senses TEXT,
    probability REAL,
    sense_before_game TEXT,
    credit REAL,
    PRIMARY KEY (run, document, term)
) WITHOUT ROWID;

CREATE VIEW results AS
SELECT runs.id AS run, runs.name AS run_name, runs.is_oracle, documents.name AS document, terms.instance,
       terms.lemma, terms.pos, terms.gold, answers.senses, answers.probability, answers.sense_before_game,
       answers.credit
FROM runs
JOIN answers ON answers.run = runs.id
JOIN terms ON (terms.corpus, terms.document, terms.term) = (runs.corpus, answers.document, answers.term)
JOIN documents ON (documents.corpus, documents.document) = (runs.corpus, answers.document)
WHERE NOT runs.is_deleted;

CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL
);

CREATE TABLE corrections (
    text_name TEXT NOT NULL,
    sentence TEXT NOT NULL,
    repetition INTEGER NOT NULL,
    begin_byte INTEGER NOT NULL,
    sense TEXT NOT NULL,
    PRIMARY KEY (text_name, sentence, repetition, begin_byte)
);
