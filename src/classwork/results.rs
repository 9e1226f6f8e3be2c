//! The result file. `docs/results.md` is its contract.
//!
//! Every time in it is in milliseconds since 1970, UTC.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Id, Message, files, limits, msg, t, text};
use crate::model::{Profile, Verdict};

/// A result file's one extension, as the list that a file dialog takes.
pub const EXTENSIONS: &[&str] = &["ludores"];
/// The version that this build writes, and the highest that it reads.
const FORMAT: u32 = 1;
const MAX_STARS: u8 = 3;
/// How much of the student's name, and of the pack's title, goes into the name of a file.
const FILE_NAME_PART_CHARS: usize = 22;
const FILE_NAME_CODE_CHARS: usize = 10;

/// One student's result file, which they hand in to their teacher or take to another computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultFile {
    #[serde(rename = "formatoResultados")]
    format: u32,
    /// When the file was written.
    #[serde(rename = "fecha", default)]
    pub written_at: i64,
    #[serde(rename = "estudiante")]
    pub student: Profile,
    #[serde(rename = "rondas")]
    pub rounds: Vec<RoundRecord>,
    /// The student's saved games. They are present only when the student is moving to another computer.
    #[serde(rename = "partidas", default, skip_serializing_if = "Option::is_none")]
    pub saved_games: Option<Vec<SavedGameRecord>>,
}

/// One time that a student played an activity. It repeats the titles, so a report does not need the pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub id: Id,
    #[serde(rename = "paquete")]
    pub pack: Id,
    #[serde(rename = "tituloPaquete")]
    pub pack_title: String,
    /// The revision of the pack that was played.
    pub revision: i32,
    #[serde(rename = "actividad")]
    pub activity: Id,
    #[serde(rename = "tituloActividad")]
    pub activity_title: String,
    /// The key of the kind of activity.
    #[serde(rename = "tipo")]
    pub kind: String,
    /// Whether the round only repeated the items that had just been missed.
    #[serde(rename = "practica", default)]
    pub practice: bool,
    #[serde(rename = "inicio")]
    pub started: i64,
    /// What takes the place of `started` in ordering rounds, when the clock had been set back since the one before.
    #[serde(rename = "orden", default, skip_serializing_if = "Option::is_none")]
    pub corrected_order: Option<i64>,
    /// This is `None` for a round that the student left before its end.
    #[serde(rename = "fin", default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<RoundFinish>,
    #[serde(rename = "respuestas")]
    pub answers: Vec<AnswerRecord>,
}

/// When and how a [`RoundRecord`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundFinish {
    #[serde(rename = "hora")]
    pub at: i64,
    #[serde(rename = "puntos")]
    pub score: u32,
    #[serde(rename = "estrellas")]
    pub stars: u8,
}

/// An item as the student saw it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wording {
    /// The stored form of an [`AttemptKey`](crate::model::AttemptKey), so it may name one part of an item.
    pub id: Id,
    #[serde(rename = "texto")]
    pub prompt: String,
    /// The right answers, one on each line.
    #[serde(rename = "correcta")]
    pub expected: String,
}

/// An [`Attempt`](crate::model::Attempt) as it is stored, with words in place of faces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerRecord {
    #[serde(rename = "pregunta")]
    pub wording: Arc<Wording>,
    /// Which attempt at its item this was in its round, from 1.
    #[serde(rename = "intento")]
    pub attempt: u32,
    /// What the student answered. Several picked options are one on each line.
    #[serde(rename = "dada")]
    pub given: String,
    #[serde(rename = "resultado")]
    pub verdict: Verdict,
    /// The name of the mistake that gives this answer, when the game recognised one.
    #[serde(rename = "error", default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
    /// How long the student took to answer.
    #[serde(rename = "ms")]
    pub millis: i64,
    #[serde(rename = "hora")]
    pub at: i64,
}

/// The saved state of a long game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGameRecord {
    #[serde(rename = "paquete")]
    pub pack: Id,
    #[serde(rename = "actividad")]
    pub activity: Id,
    /// The game's own JSON, which nothing else reads.
    #[serde(rename = "estado")]
    pub state: String,
    #[serde(rename = "hora")]
    pub at: i64,
}

impl RoundRecord {
    /// How many answers the round has, plus one if it has ended. A round only grows, so of two copies of it the one
    /// with more is the later.
    pub fn completeness(&self) -> usize {
        if self.finish.is_some() { self.answers.len() + 1 } else { self.answers.len() }
    }

    /// A key that orders rounds by how up to date their titles are: by the pack's revision, and then by time.
    pub fn recency(&self) -> (i32, i64) {
        (self.revision, self.order())
    }

    /// A key that sorts a student's rounds as they were played.
    pub fn order(&self) -> i64 {
        self.corrected_order.unwrap_or(self.started)
    }

    /// The first attempt at each item that had something to answer.
    pub fn first_attempts(&self) -> impl Iterator<Item = &AnswerRecord> {
        self.answers.iter().filter(|answer| answer.attempt == 1 && answer.verdict != Verdict::Seen)
    }

    /// The share of its items that were right at the first attempt, if any had something to answer.
    pub fn percent(&self) -> Option<u32> {
        let right = self.first_attempts().filter(|answer| answer.verdict == Verdict::Right).count();
        percent(right, self.first_attempts().count())
    }

    /// Whether it gives a result: it was played to its end, and was not practice.
    pub fn gives_result(&self) -> bool {
        self.finish.is_some() && !self.practice
    }
}

/// `part` as a percentage of `whole`, rounded to the nearest. There is none when `whole` is 0.
pub fn percent(part: usize, whole: usize) -> Option<u32> {
    let rounded = (part * 100 + whole / 2).checked_div(whole)?;
    Some(rounded as u32)
}

/// Merges two lists of rounds into one that has each round once, as its latest copy, in the order played.
pub fn merge_rounds(mut rounds: Vec<RoundRecord>, more_rounds: Vec<RoundRecord>) -> Vec<RoundRecord> {
    rounds.extend(more_rounds);
    // Copies of a round have the same place in the order, so a list that only goes up has none.
    if rounds.is_sorted_by(|earlier, later| earlier.order() < later.order()) {
        return rounds;
    }
    rounds.sort_by_cached_key(|round| (round.id.clone(), Reverse(round.completeness())));
    rounds.dedup_by(|round, previous| round.id == previous.id);
    rounds.sort_by_key(RoundRecord::order);
    rounds
}

impl ResultFile {
    /// A file to hand in. It has no saved games, and does not say whether the student plays without time limits.
    pub fn new(student: Profile, rounds: Vec<RoundRecord>, written: i64) -> Self {
        let student = Profile { untimed: false, ..student };
        Self { format: FORMAT, written_at: written, student, rounds, saved_games: None }
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        let bytes = files::read_file(path, limits::JSON_BYTES)?;
        Self::parse(&bytes)
    }

    /// Reads a result file in any usual encoding, since someone may have opened it and saved it again.
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let json = text::decode(bytes);
        let mut results: Self = serde_json::from_str(&json).map_err(|error| explain_parse_error(&json, &error))?;
        if results.format > FORMAT {
            return Err(msg!("results-newer"));
        }
        if results.student.id.is_empty() || results.rounds.iter().any(|round| round.id.is_empty()) {
            return Err(msg!("results-no-id"));
        }
        for round in &mut results.rounds {
            if let Some(finish) = &mut round.finish {
                finish.stars = finish.stars.min(MAX_STARS);
            }
        }
        Ok(results)
    }

    /// The file's JSON, with a line for each round so that a damaged place can be named and found.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        let one_line = serde_json::to_string(self).expect("its keys are strings");
        // A quote inside a text is escaped, so these patterns occur only before a round.
        let mut json = one_line.replace(r#""rondas":[{"#, "\"rondas\":[\n{").replace(r#"]},{"id":"#, "]},\n{\"id\":");
        json.push('\n');
        if json.len() as u64 > limits::JSON_BYTES {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        Ok(json.into_bytes())
    }

    /// The file's name without its extension: the student, the pack, and a code that no other computer's file has.
    pub fn file_stem(&self) -> String {
        let student = file_name_part(&self.student.name);
        let is_hand_in = self.saved_games.is_none();
        let subject = match self.rounds.last() {
            Some(round) if is_hand_in => file_name_part(&round.pack_title),
            _ => t!("results-whole"),
        };
        let first_round_id = self.rounds.first().map_or("", |round| round.id.as_str());
        let code = Id::derived_short(&format!("{} {first_round_id}", self.student.id));
        format!("{student} - {subject} - {}", &code.as_str()[..FILE_NAME_CODE_CHARS])
    }
}

fn file_name_part(text: &str) -> String {
    let shortened: String = files::safe_name(text).chars().take(FILE_NAME_PART_CHARS).collect();
    shortened.trim_end().to_owned()
}

/// Tells an empty file, another kind of file and a newer one from a result file that is damaged.
fn explain_parse_error(json: &str, error: &serde_json::Error) -> Message {
    #[derive(Deserialize)]
    struct VersionOnly {
        #[serde(rename = "formatoResultados")]
        format: u32,
    }

    if json.trim().is_empty() {
        return msg!("results-empty");
    }
    if !json.contains("formatoResultados") {
        return msg!("results-foreign");
    }
    if serde_json::from_str::<VersionOnly>(json).is_ok_and(|version| version.format > FORMAT) {
        return msg!("results-newer");
    }
    msg!("results-damaged", line = error.line(), column = error.column().max(1))
}
