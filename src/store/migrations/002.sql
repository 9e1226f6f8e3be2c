-- The name of the known mistake that gives this answer, such as 'mistake-carry-forgotten'.
ALTER TABLE answers ADD COLUMN mistake TEXT;

-- What a long game resumes from. The state is JSON that only that kind of activity reads.
CREATE TABLE games (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    pack TEXT NOT NULL,
    activity TEXT NOT NULL,
    state TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    PRIMARY KEY (profile, pack, activity)
) STRICT;
