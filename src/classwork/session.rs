//! A student at an activity: starts its rounds and records what happens in them.

use std::mem;
use std::sync::Arc;

use egui::{Context, Ui};

use super::standings::{ActivityKey, Standing, Standings};
use crate::activities::Activity;
use crate::base::{Id, calendar, t};
use crate::host::{Host, HostMode};
use crate::media::{Blob, Speaker};
use crate::model::{Attempt, AttemptKey, Profile};
use crate::pack::{OpenedPack, Pack};
use crate::rules::{Round, Summary};
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::dialogs::notices;
use crate::ui::{GameEvent, Student};

/// One activity of a pack that has been opened.
#[derive(Clone)]
pub struct PackActivity {
    pub opened: Arc<OpenedPack>,
    /// The activity's index in the pack.
    pub index: usize,
}

/// Something that a student has done, to be kept.
pub enum ProgressEvent<'a> {
    RoundStarted { round: &'a Id, student: &'a Id, pack: &'a Pack, activity: &'a Activity, is_practice: bool },
    Answered { round: &'a Id, attempt: &'a Attempt },
    RoundFinished { round: Id, score: u32, stars: u8 },
    GameSaved(GameSave),
    Left,
}

/// The new state of a long game.
pub struct GameSave {
    pub profile: Id,
    pub pack: Id,
    pub activity: Id,
    pub state: String,
    /// The state that the window last read or saved. If another is stored by now, it came from another window.
    pub replaces: Option<String>,
    /// Whether `replaces` could not be read, and so is to be kept apart.
    pub is_replaced_unreadable: bool,
}

/// What a session is played in: the desktop's window, or a page.
pub trait Surroundings {
    fn speaker(&self) -> &Speaker;
    fn next_seed(&mut self) -> u64;
    fn keep(&mut self, event: ProgressEvent<'_>);
    /// Lets the student save a picture or a sound.
    fn save_media(&mut self, ctx: &Context, title: &str, file: Blob);
    fn toggle_mute(&mut self, ctx: &Context);
}

/// A game being played. It has what happens kept, and the standings in memory follow that.
pub struct Session {
    activity: PackActivity,
    activity_key: ActivityKey,
    /// This is `None` for a guest, of whom nothing is stored.
    student: Option<Profile>,
    /// The id of the stored round, from its first answer to its end. A long game has one round after another.
    stored_round: Option<Id>,
    /// Whether the round goes over what was just missed, which earns no stars.
    is_practice: bool,
    /// Whether the stored game could not be read, and has not been replaced yet.
    is_save_unreadable: bool,
    /// What has been attempted in this round. Only a first attempt goes into the history.
    attempted: Vec<AttemptKey>,
    host: Host,
}

impl Session {
    /// Starts a round of `practice_items` only or, if there are none, a whole one.
    pub fn start(
        ctx: &Context,
        activity: PackActivity,
        student: Option<Profile>,
        practice_items: &[Id],
        standings: &mut Standings,
        surroundings: &mut dyn Surroundings,
    ) -> Self {
        let pack = activity.opened.pack();
        let played = &pack.activities[activity.index];
        let activity_key = ActivityKey::new(&pack.id, &played.id);
        let standing = standings.entry(activity_key.clone()).or_default();
        let is_save_unreadable =
            standing.saved_game.as_ref().is_some_and(|json| !played.content.kind().can_resume(json));
        if is_save_unreadable && practice_items.is_empty() {
            notices::alert(ctx, t!("save-unreadable"), &[t!("save-unreadable-detail")]);
        }
        let seed = surroundings.next_seed();
        let round = Round {
            history: &standing.history,
            practice_items,
            untimed: student.as_ref().is_some_and(|student| student.untimed),
            saved_game: standing.saved_game.as_deref(),
            ..Round::seeded(seed)
        };
        let mut host = Host::new(played, &activity.opened.bundle, round, HostMode::Play);
        if let Some(Profile { name, avatar, .. }) = student.clone() {
            host.student = Student { name, avatar, stored: true };
        }
        let is_practice = !practice_items.is_empty();
        Self {
            activity,
            activity_key,
            student,
            stored_round: None,
            is_practice,
            is_save_unreadable,
            attempted: Vec::new(),
            host,
        }
    }

    pub fn opened_pack(&self) -> &Arc<OpenedPack> {
        &self.activity.opened
    }

    /// How many items the round has, if the game counts them.
    #[cfg(web)]
    pub fn item_count(&self) -> Option<usize> {
        self.host.status().round()?.progress.map(|(_, count)| count)
    }

    /// How the round went, once it has ended.
    pub fn finished_summary(&self) -> Option<&Summary> {
        self.host.finished_summary()
    }

    /// Draws one frame, and returns `Closed` once the student has left.
    pub fn show(&mut self, ui: &mut Ui, standings: &mut Standings, surroundings: &mut dyn Surroundings) -> DialogState {
        let events = self.host.show(ui, ui.max_rect(), surroundings.speaker());
        for event in events {
            let standing = standings.entry(self.activity_key.clone()).or_default();
            match event {
                GameEvent::Attempted(attempt) => self.record_attempt(&attempt, standing, surroundings),
                GameEvent::Finished { score, stars } => self.finish_round(score, stars, standing, surroundings),
                GameEvent::Saved(state) => self.save_game(state, standing, surroundings),
                GameEvent::PlayAgain(practice_items) => {
                    *self = Self::start(
                        ui.ctx(),
                        self.activity.clone(),
                        self.student.clone(),
                        &practice_items,
                        standings,
                        surroundings,
                    );
                    ui.ctx().request_repaint();
                }
                GameEvent::SaveFile(title, blob) => surroundings.save_media(ui.ctx(), &title, blob),
                // Only teams pass a turn, and only the editor adds a question.
                GameEvent::TurnPassed | GameEvent::AddQuestionAt(_) => {}
                GameEvent::ToggleMute => surroundings.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    surroundings.keep(ProgressEvent::Left);
                    surroundings.speaker().stop();
                    return DialogState::Closed;
                }
            }
        }
        DialogState::Open
    }

    fn record_attempt(&mut self, attempt: &Attempt, standing: &mut Standing, surroundings: &mut dyn Surroundings) {
        if let Some(round) = self.ensure_stored_round(surroundings) {
            surroundings.keep(ProgressEvent::Answered { round: &round, attempt });
        }
        let key = attempt.key();
        if !self.attempted.contains(&key) {
            self.attempted.push(key.clone());
            standing.record(key, attempt.verdict, calendar::now_millis(), self.is_practice);
        }
    }

    fn finish_round(&mut self, score: u32, stars: u8, standing: &mut Standing, surroundings: &mut dyn Surroundings) {
        if let Some(round) = self.ensure_stored_round(surroundings) {
            surroundings.keep(ProgressEvent::RoundFinished { round, score, stars });
        }
        self.stored_round = None;
        self.attempted.clear();

        if !self.is_practice {
            standing.stars = standing.stars.max(Some(stars));
        }
    }

    /// Returns the id of the stored round, after storing its start if there is none yet. A guest never has one.
    fn ensure_stored_round(&mut self, surroundings: &mut dyn Surroundings) -> Option<Id> {
        let student = self.student.as_ref()?;
        if self.stored_round.is_none() {
            let round = Id::random();
            let pack = self.activity.opened.pack();
            surroundings.keep(ProgressEvent::RoundStarted {
                round: &round,
                student: &student.id,
                pack,
                activity: self.host.activity(),
                is_practice: self.is_practice,
            });
            self.stored_round = Some(round);
        }
        self.stored_round.clone()
    }

    fn save_game(&mut self, state: String, standing: &mut Standing, surroundings: &mut dyn Surroundings) {
        let replaces = standing.saved_game.replace(state.clone());
        let is_replaced_unreadable = mem::take(&mut self.is_save_unreadable);
        if let Some(student) = &self.student {
            let ActivityKey { pack, activity } = self.activity_key.clone();
            let profile = student.id.clone();
            surroundings.keep(ProgressEvent::GameSaved(GameSave {
                profile,
                pack,
                activity,
                state,
                replaces,
                is_replaced_unreadable,
            }));
        }
    }
}
