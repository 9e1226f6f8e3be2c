-- Where a round stands among its student's rounds of its pack, when the clock had been set back and its start does
-- not say. It is a time just after that of the round before it.
ALTER TABLE rounds ADD COLUMN played_order INTEGER;

-- The ids of students whom a teacher has deleted, so that an old hand-in does not bring one back unasked.
CREATE TABLE deleted_students (
    id TEXT PRIMARY KEY
) STRICT;

-- Saved games that could not be read, and that a new game then took the place of.
CREATE TABLE unreadable_games (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    pack TEXT NOT NULL,
    activity TEXT NOT NULL,
    state TEXT NOT NULL,
    saved_at INTEGER NOT NULL
) STRICT;
