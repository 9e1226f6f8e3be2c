//! The class that a teacher has gathered: result files brought here, and this computer's students.

use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::{Connection, Result, params};

use super::records::{self, id_at};
use super::{Handle, Profile, local_results, now};
use crate::base::{Id, Message, Progress};
use crate::model::Verdict;
use crate::report::class::{Aliases, Student};
use crate::report::gather::{self, Refused};
use crate::report::results::{Answer, Round, Wording};
use crate::report::{Class, QuickMap, Results};

/// How many answers are held in memory before they are written.
const BATCH: usize = 40_000;

/// An answer as `handed_rounds` keeps it.
type Packed = (i64, u32, String, Verdict, Option<String>, i64, i64);

#[derive(Default)]
pub struct Imported {
    pub read: usize,
    pub refused: Vec<Refused>,
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings")
}

/// With this computer's profiles, which an import may have added to.
pub fn load(handle: &Handle) -> Result<(Class, Vec<Profile>), Message> {
    let (handed, mut sources, aliases, profiles) = handle.run(|connection| {
        let (mut sources, profiles) = (Vec::new(), records::profiles(connection)?);
        for profile in &profiles {
            let rounds = local_results::rounds(connection, &profile.id, None)?;
            // A name given here wins over any file's.
            let mut source = Results::new(profile.clone(), rounds, i64::MAX);
            source.student.untimed = profile.untimed;
            sources.push(source);
        }
        let mut statement = connection.prepare("SELECT id, same_as FROM aliases")?;
        let aliases =
            statement.query_map([], |row| Ok((id_at(row, 0)?, id_at(row, 1)?)))?.collect::<Result<Aliases>>()?;
        Ok((Handed::read(connection)?, sources, aliases, profiles))
    })?;
    sources.extend(handed.unpack().ok_or(Message::damaged())?);
    Ok((Class::new(sources, &aliases), profiles))
}

/// The result files that were brought here, still as they are stored.
struct Handed {
    wordings: QuickMap<i64, Arc<Wording>>,
    students: Vec<(Results, Vec<[String; 2]>)>,
}

impl Handed {
    fn read(connection: &Connection) -> Result<Self> {
        // One moment's view, whatever another window is importing.
        let connection = &connection.unchecked_transaction()?;
        let wording = |row: &rusqlite::Row<'_>| {
            Ok((row.get(0)?, Arc::new(Wording { id: id_at(row, 1)?, prompt: row.get(2)?, expected: row.get(3)? })))
        };
        let wordings = connection.prepare("SELECT * FROM wordings")?.query_map([], wording)?.collect::<Result<_>>()?;
        let mut rounds = connection.prepare("SELECT round, answers FROM handed_rounds WHERE student = ?1")?;
        let student = |row: &rusqlite::Row<'_>| {
            let profile = Profile { id: id_at(row, 0)?, name: row.get(1)?, avatar: row.get(2)?, untimed: false };
            let rounds = rounds
                .query_map([profile.id.as_str()], |row| Ok([row.get(0)?, row.get(1)?]))?
                .collect::<Result<_>>()?;
            Ok((Results::new(profile, Vec::new(), row.get(3)?), rounds))
        };
        let students =
            connection.prepare("SELECT * FROM classmates")?.query_map([], student)?.collect::<Result<_>>()?;
        Ok(Self { wordings, students })
    }

    /// On every core. `None` if something stored is damaged.
    fn unpack(&self) -> Option<Vec<Results>> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let share = |students: &[(Results, Vec<[String; 2]>)]| {
            // Counting the uses of one wording from several cores would take longer than all the rest.
            let own =
                self.wordings.iter().map(|(number, wording)| (*number, Arc::new(Wording::clone(wording)))).collect();
            let student = |(head, rounds): &(Results, Vec<_>)| {
                let mut results = head.clone();
                results.rounds = rounds.iter().map(|round| unpack(round, &own)).collect::<Option<_>>()?;
                Some(results)
            };
            students.iter().map(student).collect::<Option<Vec<_>>>()
        };
        std::thread::scope(|scope| {
            let shares = self.students.chunks(self.students.len().div_ceil(cores.min(4)).max(1));
            let threads: Vec<_> = shares.map(|students| scope.spawn(|| share(students))).collect();
            let done: Option<Vec<_>> = threads.into_iter().map(|thread| thread.join().ok()?).collect();
            Some(done?.into_iter().flatten().collect())
        })
    }
}

fn unpack([round, answers]: &[String; 2], wordings: &QuickMap<i64, Arc<Wording>>) -> Option<Round> {
    let answer = |(wording, attempt, given, verdict, mistake, millis, at): Packed| {
        Some(Answer { wording: Arc::clone(wordings.get(&wording)?), attempt, given, verdict, mistake, millis, at })
    };
    let answers = serde_json::from_str::<Vec<Packed>>(answers).ok()?.into_iter().map(answer).collect::<Option<_>>()?;
    Some(Round { answers, ..serde_json::from_str(round).ok()? })
}

/// Reads files and folders. One that cannot be read is set apart, and the rest go on.
pub fn import(handle: &Handle, named: &[PathBuf], progress: &Progress) -> Result<Imported, Message> {
    let ((paths, refused), mut batch, mut held) = (gather::files(named), Vec::new(), 0);
    let mut imported = Imported { read: 0, refused };
    for (index, path) in paths.iter().enumerate() {
        progress.report(index, paths.len())?;
        match Results::read(path) {
            Ok(results) => {
                held += results.rounds.iter().map(Round::weight).sum::<usize>();
                batch.push(results);
            }
            Err(cause) => imported.refused.push((path.clone(), cause)),
        }
        if held >= BATCH || index + 1 == paths.len() {
            let batch = std::mem::take(&mut batch);
            (imported.read, held) = (imported.read + batch.len(), 0);
            handle.run(|connection| keep(connection, batch))?;
        }
    }
    Ok(imported)
}

fn keep(connection: &Connection, batch: Vec<Results>) -> Result<()> {
    let transaction = rusqlite::Transaction::new_unchecked(connection, rusqlite::TransactionBehavior::Immediate)?;
    let mut known = QuickMap::<Arc<Wording>, i64>::default();
    let mut intern = connection
        .prepare("INSERT INTO wordings VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO UPDATE SET item = item RETURNING id")?;
    let mut insert = connection.prepare(
        "INSERT INTO handed_rounds VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET weight = ?3, round = ?4, answers = ?5 WHERE weight < ?3",
    )?;
    for results in batch {
        if results.games.is_some() {
            local_results::adopt(connection, &results)?;
            continue;
        }
        let Profile { id, name, avatar, .. } = &results.student;
        connection.execute(
            "INSERT INTO classmates VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET name = ?2, avatar = ?3, written_at = ?4
             WHERE (written_at, name, avatar) < (?4, ?2, ?3)",
            params![id.as_str(), name, avatar, results.written],
        )?;
        for mut round in results.rounds {
            let (weight, mut packed) = (round.weight() as i64, Vec::<Packed>::new());
            for Answer { wording, attempt, given, verdict, mistake, millis, at } in std::mem::take(&mut round.answers) {
                let texts = [wording.id.as_str(), &wording.prompt, &wording.expected];
                let number = known
                    .get(&wording)
                    .map_or_else(|| intern.query_row(texts, |row| row.get(0)), |number| Ok(*number))?;
                known.insert(wording, number);
                packed.push((number, attempt, given, verdict, mistake, millis, at));
            }
            insert.execute(params![round.id.as_str(), id.as_str(), weight, json(&round), json(&packed)])?;
        }
    }
    transaction.commit()
}

/// From now on, the profiles with these ids are the student `into`.
pub fn merge(handle: &Handle, ids: Vec<Id>, into: Id) -> Result<(), Message> {
    let sql = "INSERT OR REPLACE INTO aliases SELECT value, ?2 FROM json_each(?1)";
    handle.run(move |connection| connection.execute(sql, [&json(&ids), into.as_str()]).map(drop))
}

pub fn separate(handle: &Handle, id: Id) -> Result<(), Message> {
    handle.run(move |connection| connection.execute("DELETE FROM aliases WHERE same_as = ?1", [id.as_str()]).map(drop))
}

/// Everything about a student, as a file that gives them a profile on another computer.
pub fn whole(handle: &Handle, student: &Student) -> Result<Results, Message> {
    let (mut results, ids) = (Results::new(student.profile.clone(), student.rounds.clone(), now()), student.ids());
    let games = handle
        .run(move |connection| ids.iter().map(|id| local_results::games(connection, id)).collect::<Result<Vec<_>>>())?;
    (results.student.untimed, results.games) = (student.profile.untimed, Some(games.concat()));
    Ok(results)
}

/// Deletes everything about these students.
pub fn forget(handle: &Handle, ids: Vec<Id>) -> Result<(), Message> {
    handle.run(move |connection| erase(connection, &ids))
}

/// Deletes what came in result files. This computer's own students stay.
pub fn forget_handed(handle: &Handle) -> Result<(), Message> {
    handle.run(|connection| {
        let transaction = connection.unchecked_transaction()?;
        transaction.execute_batch(
            "DELETE FROM classmates; DELETE FROM wordings;
             DELETE FROM aliases WHERE id NOT IN (SELECT id FROM profiles) OR same_as NOT IN (SELECT id FROM profiles)",
        )?;
        transaction.commit()
    })
}

pub(super) fn erase(connection: &Connection, ids: &[Id]) -> Result<()> {
    let transaction = connection.unchecked_transaction()?;
    for (table, column) in [("profiles", "id"), ("classmates", "id"), ("aliases", "id"), ("aliases", "same_as")] {
        transaction.execute(
            &format!("DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?1))"),
            [json(&ids)],
        )?;
    }
    // A word to trace may be the student's own name.
    transaction.execute(
        "DELETE FROM wordings WHERE id NOT IN (SELECT value ->> 0 FROM handed_rounds, json_each(answers))",
        [],
    )?;
    transaction.commit()
}
