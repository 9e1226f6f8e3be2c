//! What one student has done in the page's pack, kept in the browser as a result file.

use std::sync::Arc;

use crate::base::{Id, calendar, page};
use crate::classwork::results::{self, AnswerRecord, ResultFile, RoundFinish, RoundRecord, SavedGameRecord, Wording};
use crate::classwork::session::ProgressEvent;
use crate::classwork::standings::{ActivityKey, Standings};
use crate::model::{Attempt, AttemptKey, Face, Profile};

pub struct Journal {
    storage_key: String,
    pub rounds: Vec<RoundRecord>,
    saved_games: Vec<SavedGameRecord>,
    /// The text that was last read or written. If another is stored by now, it came from another tab.
    known_text: Option<String>,
    /// Whether there was something stored that could not be read. It has been kept under another key.
    pub was_unreadable: bool,
}

impl Journal {
    /// Every local file shares one storage in some browsers, so the key names the pack as well as the student.
    fn storage_key(pack: &Id, student: &Id) -> String {
        format!("ludoteca/{pack}/{student}")
    }

    pub fn load(pack: &Id, student: &Id) -> Self {
        let storage_key = Self::storage_key(pack, student);
        let mut journal =
            Self { storage_key, rounds: Vec::new(), saved_games: Vec::new(), known_text: None, was_unreadable: false };
        journal.merge_stored();
        journal
    }

    pub fn forget(pack: &Id, student: &Id) {
        page::write_stored(&Self::storage_key(pack, student), "");
    }

    fn merge_stored(&mut self) {
        let stored = page::read_stored(&self.storage_key).filter(|text| !text.is_empty());
        let Some(text) = stored.filter(|text| Some(text) != self.known_text.as_ref()) else { return };
        match ResultFile::parse(text.as_bytes()) {
            Ok(file) => {
                self.rounds = results::merge_rounds(std::mem::take(&mut self.rounds), file.rounds);
                file.saved_games.into_iter().flatten().for_each(|game| self.keep_if_later(game));
            }
            Err(_) => {
                page::write_stored(&format!("{}/unreadable/{}", self.storage_key, calendar::now_millis()), &text);
                self.was_unreadable = true;
            }
        }
        self.known_text = Some(text);
    }

    fn keep_if_later(&mut self, game: SavedGameRecord) {
        match self.saved_games.iter_mut().find(|kept| kept.activity == game.activity) {
            Some(kept) if kept.at <= game.at => *kept = game,
            Some(_) => {}
            None => self.saved_games.push(game),
        }
    }

    /// Returns false if the browser refuses to store it.
    pub fn store(&mut self, student: &Profile) -> bool {
        self.merge_stored();
        let mut file = self.to_hand_in(student);
        file.saved_games = Some(self.saved_games.clone());
        let text = serde_json::to_string(&file).expect("its keys are strings");
        let is_stored = page::write_stored(&self.storage_key, &text);
        if is_stored {
            self.known_text = Some(text);
        }
        is_stored
    }

    pub fn to_hand_in(&self, student: &Profile) -> ResultFile {
        ResultFile::new(student.clone(), self.rounds.clone(), calendar::now_millis())
    }

    pub fn record(&mut self, event: ProgressEvent<'_>) {
        let now = calendar::now_millis();
        match event {
            ProgressEvent::RoundStarted { round, pack, activity, is_practice, .. } => {
                let previous_order = self.rounds.last().map(RoundRecord::order);
                self.rounds.push(RoundRecord {
                    id: round.clone(),
                    pack: pack.id.clone(),
                    pack_title: pack.title.clone(),
                    revision: pack.revision,
                    activity: activity.id.clone(),
                    activity_title: activity.shown_title(),
                    kind: activity.kind.clone(),
                    practice: is_practice,
                    started: now,
                    corrected_order: previous_order.filter(|previous| *previous >= now).map(|previous| previous + 1),
                    ..RoundRecord::default()
                });
            }
            ProgressEvent::Answered { round, attempt } => {
                if let Some(round) = self.round_mut(round) {
                    round.answers.push(answer_record(attempt, &round.answers, now));
                }
            }
            ProgressEvent::RoundFinished { round, score, stars } => {
                if let Some(round) = self.round_mut(&round) {
                    round.finish = Some(RoundFinish { at: now, score, stars });
                }
            }
            ProgressEvent::GameSaved(save) => {
                // The time of a save never goes back, whatever the clock does, since it decides which copy is kept.
                let at = self.saved_games.iter().map(|game| game.at).fold(now, i64::max);
                self.keep_if_later(SavedGameRecord { pack: save.pack, activity: save.activity, state: save.state, at });
            }
            ProgressEvent::Left => {}
        }
    }

    fn round_mut(&mut self, id: &Id) -> Option<&mut RoundRecord> {
        self.rounds.iter_mut().rfind(|round| round.id == *id)
    }

    pub fn standings(&self) -> Standings {
        let mut standings = Standings::new();
        for round in &self.rounds {
            let standing = standings.entry(ActivityKey::new(&round.pack, &round.activity)).or_default();
            for answer in round.answers.iter().filter(|answer| answer.attempt == 1) {
                standing.record(AttemptKey::from_stored(&answer.wording.id), answer.verdict, answer.at, round.practice);
            }
            if round.gives_result() {
                standing.stars = standing.stars.max(round.finish.map(|finish| finish.stars));
            }
        }
        for game in &self.saved_games {
            standings.entry(ActivityKey::new(&game.pack, &game.activity)).or_default().saved_game =
                Some(game.state.clone());
        }
        standings
    }
}

fn answer_record(attempt: &Attempt, earlier: &[AnswerRecord], now: i64) -> AnswerRecord {
    let id = attempt.key().to_stored();
    let earlier_attempts = earlier.iter().filter(|answer| answer.wording.id == id).count();
    AnswerRecord {
        wording: Arc::new(Wording {
            id,
            prompt: attempt.prompt.words(),
            expected: Face::one_per_line(&attempt.expected),
        }),
        attempt: earlier_attempts as u32 + 1,
        given: Face::one_per_line(&attempt.given),
        verdict: attempt.verdict,
        mistake: attempt.mistake.map(str::to_owned),
        millis: attempt.duration.as_millis() as i64,
        at: now,
    }
}
