CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    avatar TEXT NOT NULL,
    untimed INTEGER NOT NULL
) STRICT;

-- Titles are copied here so that results still read after their pack is changed or removed.
-- Times are milliseconds since 1970, UTC. A round starts with its first answer, and one that was left
-- has no finished_at.
CREATE TABLE rounds (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    pack TEXT NOT NULL,
    pack_title TEXT NOT NULL,
    revision INTEGER NOT NULL,
    activity TEXT NOT NULL,
    activity_title TEXT NOT NULL,
    kind TEXT NOT NULL,
    practice INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    finished_at INTEGER,
    score INTEGER,
    stars INTEGER
) STRICT;
CREATE INDEX rounds_by_profile ON rounds (profile);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    round TEXT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    item TEXT NOT NULL,
    -- 1 for the first attempt at this item in this round.
    attempt INTEGER NOT NULL,
    prompt TEXT NOT NULL,
    given TEXT NOT NULL,
    expected TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('right', 'wrong', 'seen')),
    millis INTEGER NOT NULL,
    answered_at INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_round ON answers (round, item);
