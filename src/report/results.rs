//! The result file. `docs/results.md` is its contract.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Id, Message, files, limits, msg, text};
use crate::model::{Profile, Verdict};

pub const ENDING: &[&str] = &["ludores"];
/// The version that this build writes, and the highest that it reads.
const FORMAT: u32 = 1;
/// The end of the year 9998, past which a spreadsheet has no dates.
pub const LATEST: i64 = 253_370_000_000_000;

/// Times are milliseconds since 1970, UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    #[serde(rename = "formatoResultados")]
    format: u32,
    #[serde(rename = "fecha", default)]
    pub written: i64,
    #[serde(rename = "estudiante")]
    pub student: Profile,
    #[serde(rename = "rondas")]
    pub rounds: Vec<Round>,
    /// Present when the student is moving to another computer.
    #[serde(rename = "partidas", default, skip_serializing_if = "Option::is_none")]
    pub games: Option<Vec<Game>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub id: Id,
    #[serde(rename = "paquete")]
    pub pack: Id,
    #[serde(rename = "tituloPaquete")]
    pub pack_title: String,
    pub revision: i32,
    #[serde(rename = "actividad")]
    pub activity: Id,
    #[serde(rename = "tituloActividad")]
    pub activity_title: String,
    #[serde(rename = "tipo")]
    pub kind: String,
    /// Whether it went over what had just been missed.
    #[serde(rename = "practica", default)]
    pub practice: bool,
    #[serde(rename = "inicio")]
    pub started: i64,
    /// `None` for a round that was left.
    #[serde(rename = "fin", default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    #[serde(rename = "respuestas")]
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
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
    pub id: Id,
    #[serde(rename = "texto")]
    pub prompt: String,
    #[serde(rename = "correcta")]
    pub expected: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(rename = "pregunta")]
    pub wording: Arc<Wording>,
    /// 1 for the first attempt at its item in its round.
    #[serde(rename = "intento")]
    pub attempt: u32,
    #[serde(rename = "dada")]
    pub given: String,
    #[serde(rename = "resultado")]
    pub verdict: Verdict,
    #[serde(rename = "error", default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
    #[serde(rename = "ms")]
    pub millis: i64,
    #[serde(rename = "hora")]
    pub at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    #[serde(rename = "paquete")]
    pub pack: Id,
    #[serde(rename = "actividad")]
    pub activity: Id,
    #[serde(rename = "estado")]
    pub state: String,
    #[serde(rename = "hora")]
    pub at: i64,
}

impl Round {
    /// A round only grows, so of two copies the heavier is the later.
    pub fn weight(&self) -> usize {
        self.answers.len() + usize::from(self.finish.is_some())
    }

    pub fn first_attempts(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.attempt == 1 && answer.verdict != Verdict::Seen)
    }

    /// The share of its items that were right at the first attempt, if any had something to answer.
    pub fn percent(&self) -> Option<u32> {
        let right = self.first_attempts().filter(|answer| answer.verdict == Verdict::Right).count();
        percent(right, self.first_attempts().count())
    }

    /// Whether it gives a result: it was played to its end, and was not practice.
    pub fn counts(&self) -> bool {
        self.finish.is_some() && !self.practice
    }
}

pub fn percent(part: usize, whole: usize) -> Option<u32> {
    (part * 100 + whole / 2).checked_div(whole).map(|percent| percent as u32)
}

/// Each round once, as its latest copy, in the order played.
pub fn distinct(mut rounds: Vec<Round>, more: Vec<Round>) -> Vec<Round> {
    rounds.extend(more);
    if !rounds.is_sorted_by(|a, b| a.started < b.started) {
        rounds.sort_by_cached_key(|round| (round.id.clone(), std::cmp::Reverse(round.weight())));
        rounds.dedup_by(|a, b| a.id == b.id);
        rounds.sort_by_key(|round| round.started);
    }
    rounds
}

impl Results {
    pub fn new(student: Profile, rounds: Vec<Round>, written: i64) -> Self {
        Self { format: FORMAT, written, student: Profile { untimed: false, ..student }, rounds, games: None }
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        Self::parse(&files::read_file(path, limits::JSON_BYTES)?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct Version {
            #[serde(rename = "formatoResultados")]
            format: u32,
        }
        let text = text::decode(bytes);
        let parsed = serde_json::from_str::<Self>(&text);
        let version = || serde_json::from_str::<Version>(&text).map(|version| version.format);
        match parsed {
            Ok(results) if results.format > FORMAT => Err(msg!("results-newer")),
            Ok(results) if results.student.id.is_empty() || results.rounds.iter().any(|round| round.id.is_empty()) => {
                Err(msg!("results-no-id"))
            }
            Ok(mut results) => {
                let finishes = results.rounds.iter_mut().filter_map(|round| round.finish.as_mut());
                finishes.for_each(|finish| finish.stars = finish.stars.min(3));
                Ok(results)
            }
            Err(_) if text.trim().is_empty() => Err(msg!("results-empty")),
            Err(_) if !text.contains("formatoResultados") => Err(msg!("results-foreign")),
            Err(_) if version().is_ok_and(|format| format > FORMAT) => Err(msg!("results-newer")),
            Err(error) => Err(msg!("results-damaged", line = error.line(), column = error.column().max(1))),
        }
    }

    /// One line for each round, so that a damaged place can be named and found.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        let json = serde_json::to_string(self).expect("its keys are strings");
        // A quote inside a text is escaped, so these stand only between rounds.
        let lines = json.replace(r#""rondas":[{"#, "\"rondas\":[\n{").replace(r#"]},{"id":"#, "]},\n{\"id\":") + "\n";
        if lines.len() as u64 > limits::JSON_BYTES {
            Err(files::too_large(limits::JSON_BYTES))
        } else {
            Ok(lines.into())
        }
    }

    /// The student, the pack, and a code that tells it from any other computer's file.
    pub fn stem(&self) -> String {
        let part =
            |text: &str, most| files::safe_name(text).chars().take(most).collect::<String>().trim_end().to_owned();
        let first = self.rounds.first().map(|round| round.id.clone()).unwrap_or_default();
        let code = Id::derived_short(&format!("{} {first}", self.student.id));
        let subject = match self.rounds.last().filter(|_| self.games.is_none()) {
            Some(round) => part(&round.pack_title, 22),
            None => crate::base::t!("results-whole"),
        };
        format!("{} - {subject} - {}", part(&self.student.name, 22), &code.as_str()[..10])
    }
}
