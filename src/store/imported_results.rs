//! The result files that students handed in, as the tables `classmates`, `wordings` and `handed_rounds` keep them.

use std::sync::Arc;
use std::{mem, thread};

use rusqlite::{Connection, Result, Row, Statement, params};

use super::columns::{id_at, to_json};
use crate::model::{Profile, Verdict};
use crate::report::results::{AnswerRecord, RoundRecord, Wording};
use crate::report::{FastHashMap, ResultFile};

const MAX_DECODING_THREADS: usize = 4;

/// An answer in `handed_rounds`. It is a tuple so that its JSON is an array: the wording's row id, the attempt's number,
/// what was given, the verdict, the mistake, the milliseconds taken, and the time.
type StoredAnswer = (i64, u32, String, Verdict, Option<String>, i64, i64);

type WordingsByRowId = FastHashMap<i64, Arc<Wording>>;

/// Every imported result, still as JSON. Decoding is a separate step so that it does not hold up the database's thread.
pub struct EncodedResults {
    wordings: WordingsByRowId,
    students: Vec<EncodedStudent>,
}

struct EncodedStudent {
    without_rounds: ResultFile,
    rounds: Vec<EncodedRound>,
}

struct EncodedRound {
    round_json: String,
    answers_json: String,
}

impl EncodedResults {
    pub fn read(connection: &Connection) -> Result<Self> {
        // The transaction gives a consistent view while another window is importing.
        let transaction = connection.unchecked_transaction()?;
        let wordings = read_wordings(&transaction)?;
        let students = read_students(&transaction)?;
        Ok(Self { wordings, students })
    }

    /// Decodes the students on several threads. Returns `None` if something stored is damaged.
    pub fn decode(&self) -> Option<Vec<ResultFile>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let thread_count = cores.min(MAX_DECODING_THREADS);
        let students_per_thread = self.students.len().div_ceil(thread_count).max(1);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for students in self.students.chunks(students_per_thread) {
                threads.push(scope.spawn(|| self.decode_students(students)));
            }
            let mut decoded = Vec::new();
            for thread in threads {
                let students = thread.join().ok().flatten()?;
                decoded.extend(students);
            }
            Some(decoded)
        })
    }

    fn decode_students(&self, students: &[EncodedStudent]) -> Option<Vec<ResultFile>> {
        // Each thread has its own copy of the wordings. Sharing their reference counts between cores would take longer
        // than all the rest.
        let wordings: WordingsByRowId =
            self.wordings.iter().map(|(row_id, wording)| (*row_id, Arc::new(Wording::clone(wording)))).collect();
        students.iter().map(|student| student.decode(&wordings)).collect()
    }
}

impl EncodedStudent {
    fn decode(&self, wordings: &WordingsByRowId) -> Option<ResultFile> {
        let mut results = self.without_rounds.clone();
        for round in &self.rounds {
            results.rounds.push(round.decode(wordings)?);
        }
        Some(results)
    }
}

impl EncodedRound {
    fn from_row(row: &Row<'_>) -> Result<Self> {
        Ok(Self { round_json: row.get(0)?, answers_json: row.get(1)? })
    }

    fn decode(&self, wordings: &WordingsByRowId) -> Option<RoundRecord> {
        let stored_answers: Vec<StoredAnswer> = serde_json::from_str(&self.answers_json).ok()?;
        let answers =
            stored_answers.into_iter().map(|stored| decode_answer(stored, wordings)).collect::<Option<_>>()?;
        let round: RoundRecord = serde_json::from_str(&self.round_json).ok()?;
        Some(RoundRecord { answers, ..round })
    }
}

fn decode_answer(stored: StoredAnswer, wordings: &WordingsByRowId) -> Option<AnswerRecord> {
    let (wording_row_id, attempt, given, verdict, mistake, millis, at) = stored;
    let wording = Arc::clone(wordings.get(&wording_row_id)?);
    Some(AnswerRecord { wording, attempt, given, verdict, mistake, millis, at })
}

fn read_wordings(connection: &Connection) -> Result<WordingsByRowId> {
    let mut statement = connection.prepare("SELECT * FROM wordings")?;
    let mut wordings = WordingsByRowId::default();
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        let wording = Wording { id: id_at(row, 1)?, prompt: row.get(2)?, expected: row.get(3)? };
        wordings.insert(row.get(0)?, Arc::new(wording));
    }
    Ok(wordings)
}

fn read_students(connection: &Connection) -> Result<Vec<EncodedStudent>> {
    let mut select_rounds = connection.prepare("SELECT round, answers FROM handed_rounds WHERE student = ?1")?;
    let mut select_students = connection.prepare("SELECT * FROM classmates")?;
    let mut students = Vec::new();
    let mut rows = select_students.query([])?;
    while let Some(row) = rows.next()? {
        let profile = Profile { id: id_at(row, 0)?, name: row.get(1)?, avatar: row.get(2)?, untimed: false };
        let written_at = row.get(3)?;
        let rounds = select_rounds.query_map([profile.id.as_str()], EncodedRound::from_row)?.collect::<Result<_>>()?;
        students.push(EncodedStudent { without_rounds: ResultFile::new(profile, Vec::new(), written_at), rounds });
    }
    Ok(students)
}

/// Stores result files. It keeps its statements, and the wordings that it has seen, from one file to the next.
pub struct ResultsWriter<'a> {
    connection: &'a Connection,
    insert_wording: Statement<'a>,
    insert_round: Statement<'a>,
    wording_row_ids: FastHashMap<Arc<Wording>, i64>,
}

impl<'a> ResultsWriter<'a> {
    pub fn new(connection: &'a Connection) -> Result<Self> {
        // The update changes nothing. It is there so that a wording that is already stored returns its id too.
        let insert_wording = connection.prepare(
            "INSERT INTO wordings VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO UPDATE SET item = item RETURNING id",
        )?;
        let insert_round = connection.prepare(
            "INSERT INTO handed_rounds VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET weight = ?3, round = ?4, answers = ?5 WHERE weight < ?3",
        )?;
        Ok(Self { connection, insert_wording, insert_round, wording_row_ids: FastHashMap::default() })
    }

    /// The latest name and the fullest copy of each round win, so files may come in any order, and more than once.
    pub fn write(&mut self, results: ResultFile) -> Result<()> {
        let student = &results.student;
        self.connection.execute(
            "INSERT INTO classmates VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET name = ?2, avatar = ?3, written_at = ?4
             WHERE (written_at, name, avatar) < (?4, ?2, ?3)",
            params![student.id.as_str(), student.name, student.avatar, results.written_at],
        )?;
        for round in results.rounds {
            self.write_round(student, round)?;
        }
        Ok(())
    }

    fn write_round(&mut self, student: &Profile, mut round: RoundRecord) -> Result<()> {
        let weight = round.completeness() as i64;
        // The answers have a column of their own, so the round's JSON is written without them.
        let answers = mem::take(&mut round.answers);
        let mut stored_answers: Vec<StoredAnswer> = Vec::new();
        for AnswerRecord { wording, attempt, given, verdict, mistake, millis, at } in answers {
            let wording_row_id = self.store_wording(wording)?;
            stored_answers.push((wording_row_id, attempt, given, verdict, mistake, millis, at));
        }
        self.insert_round.execute(params![
            round.id.as_str(),
            student.id.as_str(),
            weight,
            to_json(&round),
            to_json(&stored_answers)
        ])?;
        Ok(())
    }

    /// Returns the wording's row id, after adding its row if it has none.
    fn store_wording(&mut self, wording: Arc<Wording>) -> Result<i64> {
        if let Some(row_id) = self.wording_row_ids.get(&wording) {
            return Ok(*row_id);
        }
        let columns = [wording.id.as_str(), &wording.prompt, &wording.expected];
        let row_id = self.insert_wording.query_row(columns, |row| row.get(0))?;
        self.wording_row_ids.insert(wording, row_id);
        Ok(row_id)
    }
}
