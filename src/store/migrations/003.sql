-- Students whose result files were brought here. One may also have a profile, under the same id.
CREATE TABLE classmates (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    avatar TEXT NOT NULL,
    written_at INTEGER NOT NULL
) STRICT;

-- A class answers the same questions, so each wording is kept once.
CREATE TABLE wordings (
    id INTEGER PRIMARY KEY,
    item TEXT NOT NULL,
    prompt TEXT NOT NULL,
    expected TEXT NOT NULL,
    UNIQUE (item, prompt, expected)
) STRICT;

-- A round is read whole, and as one row it is read several times faster than as a row for each answer.
CREATE TABLE handed_rounds (
    id TEXT PRIMARY KEY,
    student TEXT NOT NULL REFERENCES classmates (id) ON DELETE CASCADE,
    -- Its answers, plus one if it was finished.
    weight INTEGER NOT NULL,
    -- JSON, as in a result file but without its answers.
    round TEXT NOT NULL,
    -- JSON: [[wording, attempt, given, verdict, mistake, millis, answered_at], ...]
    answers TEXT NOT NULL
) STRICT;

CREATE INDEX handed_rounds_by_student ON handed_rounds (student);

-- Two profiles of one student. No same_as is itself an id here.
CREATE TABLE aliases (
    id TEXT PRIMARY KEY,
    same_as TEXT NOT NULL
) STRICT;

-- What the results folder has of each student in each pack: the sum of their rounds' weights.
CREATE TABLE deliveries (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    pack TEXT NOT NULL,
    weight INTEGER NOT NULL,
    PRIMARY KEY (profile, pack)
) STRICT;
